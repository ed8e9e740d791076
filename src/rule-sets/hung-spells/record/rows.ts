import type { CsvRows } from '@/chronicle/csv';
import type { Chronicle } from '@/chronicle/state';
import { cardOf, type SpellCard } from './card';
import { cardState } from './printing';
import { stateOf, type HungSpell } from './spell';

const HEADINGS: Record<keyof SpellCard, string> = {
  number: 'Number',
  name: 'Name',
  caster: 'Caster',
  anchor: 'Anchor',
  place: 'Place',
  spheres: 'Spheres',
  triggerSpheres: 'Trigger Spheres',
  effect: 'Effect',
  arete: 'Arete',
  successes: 'Stored successes',
  trigger: 'Trigger if',
  tamperSwitch: 'Tamper switch',
  takedownDifficulty: 'Takedown difficulty',
  takedownSuccesses: 'Takedown successes',
  cast: 'Cast',
  expiry: 'Expiry',
  paradox: 'Paradox settled',
  notes: 'Notes',
};

/** Everything on each spell's card, for a spreadsheet. */
export function spellRows(state: Chronicle, spells: readonly HungSpell[]): CsvRows {
  const keys = Object.keys(HEADINGS) as (keyof SpellCard)[];
  const row = (spell: HungSpell) => {
    const card = { ...cardOf(state, spell), tamperSwitch: spell.tamperSwitch ? 'yes' : 'no' };
    return [...keys.map((key) => card[key]), stateOf(state, spell), cardState(state, spell)];
  };
  return [[...Object.values(HEADINGS), 'State', 'Card'], ...spells.map(row)];
}
