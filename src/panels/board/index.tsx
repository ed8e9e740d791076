import { LayoutDashboard } from 'lucide-react';
import { EFFECT_ENDED, type DueItem } from '@/chronicle/agenda';
import { retimeEffect, tellEnded } from '@/chronicle/core/effect-entries';
import { lasting } from '@/rules/rulings';
import { record } from '@/store/actions';
import { Button } from '@/ui/button';
import type { Panel } from '@/ui/panel';
import { Board } from './board';

function EndedControls({ item: { id } }: { item: DueItem }) {
  return (
    <div className="flex gap-1">
      <Button className="grow" onClick={() => void record(tellEnded, { effects: [id] })}>
        Told them
      </Button>
      <Button
        look="quiet"
        onClick={() =>
          void record(retimeEffect, ({ rulings }) => ({ effect: id, duration: lasting('10 minutes', rulings) }))
        }
      >
        10 more minutes
      </Button>
    </div>
  );
}

export const board: Panel = {
  route: 'board',
  title: 'Board',
  icon: LayoutDashboard,
  View: Board,
  dueControls: { [EFFECT_ENDED]: EndedControls },
};
