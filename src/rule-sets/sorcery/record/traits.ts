import { choice, whole } from '@/basics/fields';
import { defineTrait, kind, traitOf } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { RANKS } from '@/rule-sets/sorcery/rules/draw';

export const rank = defineTrait('rank', 'Sorcery', choice('Rank', RANKS));
export const extraPower = defineTrait('extra-power', 'Sorcery', whole('Extra Power', 0, 10));

/** Whether their sheet shows an Arcane Background: they are a sorcerer, or have a Rank as one. */
export const isSorcerer = (person: Person): boolean =>
  traitOf(person, kind) === 'sorcerer' || traitOf(person, rank) !== undefined;
