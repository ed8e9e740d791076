import type { ReactNode } from 'react';
import { bearerOf, type Effect } from '@/chronicle/state';
import { useAgenda, useChronicle } from '@/store/store';
import { useShowMore } from '@/ui/controls/show-more';
import { Card } from '@/ui/page/layout';
import { RunningRow } from './running-row';

interface Props {
  title: string;
  /** Picks out a rule set's own effects. */
  where: (effect: Effect) => unknown;
  /** Said while there are none. Without it, the card is left out. */
  empty?: string;
  /** How many are shown at first. */
  most: number;
  /** Stands beside each, for what an ST does to it. */
  deed?: (effect: Effect, bearerName: string) => ReactNode;
}

/** What a panel has set running, whoever bears it, newest first. */
export function RunningCard({ title, where, empty, most, deed }: Props) {
  const state = useChronicle();
  const rows = useAgenda().running.flatMap((running) => {
    const effect = state.effects[running.id];
    return effect && where(effect) ? { running, effect } : [];
  });
  const [shown, more] = useShowMore(rows.toReversed(), most);
  if (rows.length === 0 && !empty) return null;
  return (
    <Card title={title} tight>
      {rows.length === 0 && <p className="text-soft">{empty}</p>}
      {shown.map(({ running, effect }) => {
        const bearerName = bearerOf(state, running.bearer)?.name ?? '';
        return (
          <div key={running.id} className={deed && 'split-aside gap-y-0'}>
            <ul className="-mx-2">
              <RunningRow {...{ running, bearerName }} />
            </ul>
            {deed?.(effect, bearerName)}
          </div>
        );
      })}
      {more}
    </Card>
  );
}
