import { actionOf } from '@/chronicle/log/write';
import { adjustPools } from '@/chronicle/pools';
import { gains, suffers } from '@/chronicle/pools/consequences';
import { poolsOf } from '@/chronicle/pools/pool';
import { WOUNDS } from '@/chronicle/pools/wounds';
import { anyone, chance, pick, type Move } from '../../support/move';

export const moves: Move[] = [
  {
    weight: 8,
    make(s) {
      const person = anyone(s)?.id;
      const change = pick(s, [-3, -1, -1, 1, 1, 2])!;
      const consequences = chance(s, 2)
        ? gains(person, pick(s, poolsOf(s.journal.engine.sets))!, change)
        : suffers(person, pick(s, WOUNDS)!, change);
      return person ? actionOf(adjustPools, { consequences }) : undefined;
    },
  },
];
