import { successesInWords } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { cardOf } from './card';

/** Enough of a waiting spell's card to fire it or take it down from the ST sheet. */
export function spellParticulars(state: Chronicle, id: string): string | undefined {
  const spell = state.sets.hanging.waiting[id];
  if (!spell) return undefined;
  const card = cardOf(state, spell);
  const figures = [
    card.place,
    card.caster && `Cast by ${card.caster}`,
    card.spheres,
    `Arete ${card.arete}`,
    spell.preparation ? `Difficulty ${spell.difficulty}` : `${successesInWords(card.successes)} stored`,
    `Takedown diff. ${card.takedownDifficulty}, needs ${card.takedownSuccesses}`,
    card.tamperSwitch && 'Tamper switch',
  ];
  const lines = [
    figures.filter(Boolean).join(' · '),
    card.effect,
    card.trigger && `Trigger if: ${card.trigger}`,
    card.notes && `ST notes: ${card.notes}`,
  ];
  return lines.filter(Boolean).join('\n');
}
