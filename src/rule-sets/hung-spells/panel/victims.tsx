import { peopleNear } from '@/rule-sets/hung-spells/record/costs';
import type { HungSpell } from '@/rule-sets/hung-spells/record/spell';
import { useDraft } from '@/store/drafts';
import { useChronicle } from '@/store/store';
import { Tick, toggled } from '@/ui/controls/choices';
import { useShowMore } from '@/ui/controls/show-more';
import { textsSchema } from '@/ui/forms/draft-lists';

const SHOWN = 12;
const NOBODY: string[] = [];

/** Whom a spell harms, of those in its room. A tick on someone who has left it does not count. */
export function useVictims(key: string, spell: HungSpell) {
  const near = peopleNear(useChronicle(), spell);
  const [ticked, setTicked] = useDraft(key, textsSchema, NOBODY);
  const ids = near.flatMap(({ id }) => (ticked.includes(id) ? id : []));
  return { near, ids, tick: (id: string, on: boolean) => setTicked(toggled(ids, id, on)) };
}

export function Victims({ of: { near, ids, tick } }: { of: ReturnType<typeof useVictims> }) {
  const [first, more] = useShowMore(near, SHOWN);
  if (near.length === 0) return null;
  return (
    <fieldset>
      <legend className="text-soft">It harms</legend>
      <div className="flex flex-wrap items-center gap-x-4">
        {near
          .filter((person) => first.includes(person) || ids.includes(person.id))
          .map(({ id, name }) => (
            <Tick key={id} checked={ids.includes(id)} onChange={(on) => tick(id, on)}>
              {name}
            </Tick>
          ))}
        {more}
      </div>
    </fieldset>
  );
}
