import type { Person } from '@/chronicle/state';
import { defineTrait, kind, traitOf } from '@/chronicle/traits';
import { choice, whole } from '@/rules/fields';
import { RANKS } from '@/rules/sorcery/draw';

export const rank = defineTrait('rank', 'Sorcery', choice('Rank', RANKS));
export const extraPower = defineTrait('extra-power', 'Sorcery', whole('Extra Power', 0, 10));

/** Whether their sheet shows an Arcane Background: they are a sorcerer, or have a Rank as one. */
export const isSorcerer = (person: Person): boolean =>
  traitOf(person, kind) === 'sorcerer' || traitOf(person, rank) !== undefined;
