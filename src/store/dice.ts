import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from '@/basics/random';

// A full 128 bits of state, so that no two tabs or nights ever make the same ids.
const generator = xoroshiro128plusFromState([...crypto.getRandomValues(new Int32Array(4))]);

/** The random source for every roll, draw and id in play. */
export const dice: Random = (least, most) => uniformInt(generator, least, most);

export const freshSeed = (): number => dice(0, 2 ** 31 - 1);
