import { LayoutDashboard } from 'lucide-react';
import { MINUTE } from '@/basics/duration';
import { lasting } from '@/basics/rulings';
import { retimeEffect, tellEnded } from '@/chronicle/effects/entries';
import { EFFECT_ENDED, type DueItem } from '@/chronicle/time/agenda';
import { secondsUntil } from '@/chronicle/time/clock';
import { recordEntry } from '@/store/actions';
import { useTicking } from '@/store/store';
import { Button } from '@/ui/controls/button';
import type { Panel } from '@/ui/page/panel';
import { goToPart } from '@/ui/page/route';
import { setAdding } from './add-effect';
import { Board } from './board';

function EndedControls({ item: { id, since } }: { item: DueItem }) {
  const justEnded = useTicking((state) => -secondsUntil(state, since) <= 10 * MINUTE);
  return (
    <div className="flex gap-1">
      <Button className="grow" onClick={() => void recordEntry(tellEnded, { effects: [id] })}>
        Told them
      </Button>
      {justEnded && (
        <Button
          look="quiet"
          onClick={() =>
            void recordEntry(retimeEffect, ({ rulings }) => ({ effect: id, duration: lasting('10 minutes', rulings) }))
          }
        >
          10 more minutes
        </Button>
      )}
    </div>
  );
}

export const board: Panel = {
  route: 'board',
  title: 'Board',
  icon: LayoutDashboard,
  View: Board,
  commands: () => [
    {
      id: 'add-effect',
      title: 'Add an effect',
      detail: 'A timer of your own',
      run() {
        setAdding({ people: [] });
        goToPart('board', 'main form input');
      },
    },
  ],
  dueControls: { [EFFECT_ENDED]: EndedControls },
};
