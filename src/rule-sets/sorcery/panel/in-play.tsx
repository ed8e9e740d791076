import { secondsLeft } from '@/chronicle/effects/effects';
import { endEffect } from '@/chronicle/effects/entries';
import { bearerOf } from '@/chronicle/state';
import { sorceryIn } from '@/rule-sets/sorcery/record/entries';
import { recordEntry } from '@/store/actions';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { useShowMore } from '@/ui/controls/show-more';
import { Card } from '@/ui/page/layout';
import { RunningCard } from '@/ui/play/running-card';

/** The spells that are running, and the backlash that nobody has cleared. */
export function InPlay() {
  const state = useChronicle();
  const uncleared = Object.values(state.effects).filter(
    (effect) => sorceryIn(effect) === 'mark' && secondsLeft(state, effect) > 0,
  );
  const [marks, more] = useShowMore(uncleared.toReversed(), 8);
  return (
    <div className="split-uneven">
      <RunningCard
        title="Spells running"
        where={(effect) => sorceryIn(effect) === 'spell'}
        empty="A cast that works starts its timer here."
        most={8}
      />
      <Card title="Lasting backlash" tight>
        {marks.length === 0 && <p className="text-soft">Nobody has Fatigue, a wound or a transformation.</p>}
        <ul className="flex flex-col gap-2 empty:hidden">
          {marks.map(({ id, bearer, label, note }) => {
            const title = `${bearerOf(state, bearer)?.name}: ${label}`;
            return (
              <li key={id} className="flex items-center justify-between gap-2">
                <p className="min-w-0">
                  {title} <span className="block text-soft">{note}</span>
                </p>
                <Button aria-label={`Clear ${title}`} onClick={() => void recordEntry(endEffect, { effect: id })}>
                  Clear
                </Button>
              </li>
            );
          })}
        </ul>
        {more}
      </Card>
    </div>
  );
}
