import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A fair whole number from `least` to `most`, both included. */
export type Random = (least: number, most: number) => number;

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first outputs of neighbouring seeds are alike; a jump mixes the state.
  generator.jump();
  return (least, most) => uniformInt(generator, least, most);
}

/** Up to `count` of the items, in random order, with no repeats. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const left = [...items];
  const taken: T[] = [];
  while (taken.length < count && left.length > 0) taken.push(...left.splice(random(0, left.length - 1), 1));
  return taken;
}
