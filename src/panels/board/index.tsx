import { LayoutDashboard } from 'lucide-react';
import { lasting } from '@/basics/rulings';
import { retimeEffect, tellEnded } from '@/chronicle/effects/entries';
import { EFFECT_ENDED, type DueItem } from '@/chronicle/time/agenda';
import { recordEntry } from '@/store/actions';
import { Button } from '@/ui/controls/button';
import type { Panel } from '@/ui/page/panel';
import { Board } from './board';

function EndedControls({ item: { id } }: { item: DueItem }) {
  return (
    <div className="flex gap-1">
      <Button className="grow" onClick={() => void recordEntry(tellEnded, { effects: [id] })}>
        Told them
      </Button>
      <Button
        look="quiet"
        onClick={() =>
          void recordEntry(retimeEffect, ({ rulings }) => ({ effect: id, duration: lasting('10 minutes', rulings) }))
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
