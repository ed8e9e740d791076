import { slipItems } from '@/chronicle/hand-outs/slip-items';
import { markSlip, resolveSlipMark } from '@/chronicle/hand-outs/slip-marks';
import { actionOf } from '@/chronicle/log/write';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { chance, pick, type Move } from '../../support/move';

export const moves: Move[] = [
  {
    weight: 4,
    make(s) {
      const item = pick(s, slipItems(s.journal, s.state, agendaOf(s.state, s.journal.engine.sets).running));
      return item && actionOf(markSlip, resolveSlipMark(item, !chance(s, 3)));
    },
  },
];
