import { Check, ChevronRight } from 'lucide-react';
import { useState } from 'react';
import { withCommas } from '@/basics/words';
import type { DueItem } from '@/chronicle/time/agenda';
import { TEST_DUE } from '@/rule-sets/unraveling/record/agenda';
import { spellWithId } from '@/rule-sets/unraveling/record/spells';
import { useAgenda, useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { DrawForAll, NoPool } from './draw-for-all';
import { TestControls } from './due-controls';

type Test = DueItem<typeof TEST_DUE>;

/** Each Sleeper keeps their row while this is open, settled or not, so that no row slides under the pointer. */
function SingleTests({ crowd }: { crowd: string }) {
  const { people } = useChronicle();
  const owed = new Map(
    useAgenda().due.flatMap((item) => (item.kind === TEST_DUE && item.crowd?.id === crowd ? [[item.id, item]] : [])),
  );
  const [seen, setSeen] = useState<ReadonlyMap<string, Test>>(owed);
  const rows = new Map([...seen, ...owed]);
  if (rows.size > seen.size) setSeen(rows);
  const [shown, more] = useShowMore([...rows.values()], 12);
  return (
    <>
      <ul aria-label="Single tests" className="flex flex-col">
        {shown.map((test) => {
          const { id, about, detail, count = 1 } = test;
          return (
            <li key={id} className="flex flex-col gap-1 border-t py-1.5">
              <p className="flex items-start justify-between gap-2">
                <span className="min-w-0">
                  <span className="font-semibold">{people[about.sleeper]?.name}</span>{' '}
                  <span className="block text-soft">{detail}</span>
                </span>{' '}
                {owed.has(id) && count > 1 && (
                  <span className="tag shrink-0 bg-amber-wash text-amber">×{withCommas(count)}</span>
                )}
              </p>
              {owed.has(id) ? (
                <TestControls item={test} />
              ) : (
                <p className="flex min-h-9 items-center gap-1.5 text-soft">
                  <Check /> <span>Settled</span>
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {more}
    </>
  );
}

/** A crowd's tests: one draw for all of them, or opened to be entered one by one. */
export function CrowdControls({ item }: { item: DueItem<'disbelief-crowd'> }) {
  const spell = spellWithId(useChronicle(), item.about.spell);
  const [open, setOpen] = useState(false);
  if (!spell) return null;
  return (
    <>
      <div className="flex gap-1">
        <DrawForAll spell={spell} className="grow px-2" />
        <Button look="quiet" className="gap-0.5 px-1" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight className={open ? 'rotate-90' : ''} />
          <span>One by one</span>
        </Button>
      </div>
      {open && <SingleTests crowd={item.id} />}
      <NoPool spell={spell} />
    </>
  );
}
