import { markPrinted, printing } from '@/chronicle/hanging/card';
import { armedSpells } from '@/chronicle/hanging/spell';
import { act } from '@/chronicle/write';
import { hangWard } from '../hung-spell';
import { anyone, type Move } from './moves';

export const moves: Move[] = [
  {
    weight: 6,
    make: (s, scale) =>
      armedSpells(s.state).length < scale.hungSpells ? hangWard({ caster: anyone(s)?.id }) : undefined,
  },
  { weight: 1, make: () => act(markPrinted, (state) => printing(state, armedSpells(state).slice(-4))) },
];
