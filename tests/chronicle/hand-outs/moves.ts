import { markSlip, resolveSlipMark } from '@/chronicle/hand-outs/slip-marks';
import { actionOf } from '@/chronicle/log/write';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { chance, pick, type Move } from '../../support/move';

export const moves: Move[] = [
  {
    weight: 4,
    make(s) {
      const carried = agendaOf(s.state, s.journal.engine.sets).running.filter(({ bearer }) => bearer.kind === 'person');
      const thing = pick(s, carried);
      return thing && actionOf(markSlip, resolveSlipMark(thing, !chance(s, 3)));
    },
  },
];
