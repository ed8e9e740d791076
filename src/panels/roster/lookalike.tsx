// A name that is another's but for its accents is taken as typed, and asked about afterwards, so that play need not wait.
import { useMemo } from 'react';
import * as v from 'valibot';
import { roster } from '@/chronicle/people/people';
import type { Chronicle } from '@/chronicle/state';
import { setDraft, useDraft } from '@/store/drafts';
import { useChronicle, useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { SamePersonButton } from './same-person-button';
import { lookalikeOf } from './search';

const KEY = 'roster/lookalikes';
const idsSchema = v.array(v.string());
const NOBODY: string[] = [];

const pairsOf = (people: Chronicle['people'], ids: readonly string[]) =>
  ids.flatMap((id) => {
    const person = people[id];
    const other = person && lookalikeOf(roster({ people }), person);
    return other ? { person, other } : [];
  });

/** For someone just added or renamed. */
export function askIfLookalike(id: string): void {
  const { present, drafts } = useSkein.getState();
  const waiting = drafts[KEY];
  const pairs = pairsOf(present.people, [...new Set([...(v.is(idsSchema, waiting) ? waiting : []), id])]);
  if (pairs.length > 0)
    setDraft(
      KEY,
      pairs.map(({ person }) => person.id),
    );
}

export function Lookalike() {
  const { people } = useChronicle();
  const [ids, setIds] = useDraft(KEY, idsSchema, NOBODY);
  const [pair] = useMemo(() => pairsOf(people, ids), [people, ids]);
  if (!pair) return null;
  const { person, other } = pair;
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 rounded-xl bg-amber-wash px-3 py-2">
      <p className="mr-auto min-w-0 text-amber">
        {other.name} is on the roster too. Is {person.name} the same person?
      </p>
      <SamePersonButton one={other.id} other={person.id} />
      <Button onClick={() => setIds(ids.filter((id) => id !== person.id))}>Keep both</Button>
    </div>
  );
}
