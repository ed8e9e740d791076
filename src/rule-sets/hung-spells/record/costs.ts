// What hung spells spend and deal, as consequences.
import { sumOf } from '@/basics/numbers';
import { peopleIn } from '@/chronicle/people/people';
import { gains, spends, suffers, whatOf, type Consequence } from '@/chronicle/pools/consequences';
import { willpowerPool, type Pool } from '@/chronicle/pools/pool';
import type { Chronicle, Person } from '@/chronicle/state';
import { sceneNamed } from '@/chronicle/time/rooms';
import { paradoxPool, quintessencePool } from '@/rule-sets/ascension/record/pools';
import { sceneOfSpell, type HungSpell } from './spell';

export const pays = (who: string | undefined, { willpower = 0, quintessence = 0 }): Consequence[] => [
  ...spends(who, willpowerPool, willpower),
  ...spends(who, quintessencePool, quintessence),
];

export const takesParadox = (who: string | undefined, points: number): Consequence[] => gains(who, paradoxPool, points);

export const harms = (victims: readonly string[] = [], damage = 0): Consequence[] =>
  victims.flatMap((victim) => suffers(victim, 'lethal', damage));

export const harmsAnyone = (consequences: readonly Consequence[] = []): boolean =>
  consequences.some((each) => 'wound' in each);

const changeTo = ({ id }: Pool, consequences: readonly Consequence[]): number =>
  sumOf(consequences.filter((each) => whatOf(each) === id).map(({ change }) => change));

export const paradoxIn = (consequences: readonly Consequence[] = []): number =>
  Math.max(0, changeTo(paradoxPool, consequences));
export const quintessenceIn = (consequences: readonly Consequence[]): number =>
  Math.max(0, -changeTo(quintessencePool, consequences));

/** Those who are with its carrier, or in the scene that its Place names, or else in the one where it was hung. */
export function peopleNear(state: Chronicle, spell: HungSpell): Person[] {
  const named = spell.place && !spell.carrier ? sceneNamed(state, spell.place) : undefined;
  return peopleIn(state, named ?? sceneOfSpell(state, spell));
}
