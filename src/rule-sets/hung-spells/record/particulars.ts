import { counted, successesInWords } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { rollId } from './agenda';
import { cardOf } from './card';
import { planOf } from './design';

/** Enough of a waiting spell to roll it, fire it or take it down from the ST sheet. `id` is the spell's, or its roll's. */
export function spellParticulars(state: Chronicle, id: string): string | undefined {
  const { waiting } = state.sets.hanging;
  const spell = waiting[id] ?? waiting[id.slice(0, id.lastIndexOf('.'))];
  if (!spell || ![spell.id, rollId(spell.id)].includes(id)) return undefined;
  const card = cardOf(state, spell);
  const { preparation } = spell;
  const plan = preparation && planOf(spell, state.rulings);
  const figures = [
    preparation && card.anchor,
    card.place,
    spell.carrier && spell.planted && 'The carrier does not know of it',
    card.caster && `Cast by ${card.caster}`,
    `${card.spheres}${spell.vulgar ? ', vulgar' : ''}`,
    card.triggerSpheres && `Sensed by ${card.triggerSpheres}`,
    `Arete ${card.arete}`,
    preparation
      ? `${counted(preparation.dice, 'die', 'dice')} at difficulty ${spell.difficulty}`
      : `${successesInWords(card.successes)} stored, at difficulty ${spell.difficulty}`,
    preparation?.willpower && '+1 success for Willpower',
    preparation?.rushed && 'Rushed, so it fails',
    plan && `Paradox ${plan.paradox}, or ${plan.botchParadox} on a botch`,
    `Takedown diff. ${card.takedownDifficulty}, needs ${card.takedownSuccesses}`,
    card.tamperSwitch && 'Tamper switch',
    !preparation && spell.decays !== 'never' && `Renews for ${spell.upkeep} Quintessence`,
  ];
  const lines = [
    figures.filter(Boolean).join(' · '),
    card.effect,
    card.trigger && `Trigger if: ${card.trigger}`,
    card.notes && `ST notes: ${card.notes}`,
  ];
  return lines.filter(Boolean).join('\n');
}
