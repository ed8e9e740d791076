import { useMemo } from 'react';
import { roster } from '@/chronicle/people/people';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { lookalikeOf } from './search';

/** Asks about someone just added or renamed, if their name is another's but for its accents. Play need not wait. */
export function Lookalike({ id, onDone }: { id: string; onDone: () => void }) {
  const { people } = useChronicle();
  const person = people[id];
  const other = useMemo(() => person && lookalikeOf(roster({ people }), person), [people, person]);
  if (!person || !other) return null;
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 rounded-xl bg-amber-wash px-3 py-2">
      <p className="mr-auto min-w-0 text-amber">
        {other.name} is on the roster too. Is {person.name} the same person?
      </p>
      <Button onClick={onDone}>Keep both</Button>
    </div>
  );
}
