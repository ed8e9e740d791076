// Spells that hang too close together: on one anchor, on one carrier, or in one confined space.
import { grouped } from '@/basics/grouped';
import { remembered } from '@/basics/remembered';
import { capitalised, comparable, listed } from '@/basics/words';
import type { Chronicle } from '@/chronicle/state';
import { crowding, CROWDING_RISKS } from '@/rule-sets/hung-spells/rules/requirements';
import type { Design } from './fields';
import { spellTitle, stateOf, waitingSpells, type HungSpell } from './spell';

type Placed = Partial<Pick<Design, 'anchor' | 'place' | 'carrier' | 'openSpace'>>;

/** Spells with the same key share that space or anchor. An empty key is shared with none. */
interface Keys {
  space: string;
  anchor: string;
}

const keysOf = remembered((spell: Placed): Keys => {
  const { anchor = '', place, carrier, openSpace } = spell;
  const where = carrier ? `on ${carrier}` : place ? `in ${comparable(place)}` : '';
  // Two vials in two pockets are two anchors, whatever they are called. With no anchor, the place is the spot.
  return {
    space: openSpace && !carrier ? '' : where,
    anchor: anchor || where ? `${comparable(anchor)}\n${where}` : '',
  };
});

interface Clash {
  id: string;
  label: string;
  note: string;
  spells: [HungSpell, ...HungSpell[]];
}

const groups = (spells: readonly HungSpell[], by: keyof Keys) =>
  [...grouped(spells, (spell) => keysOf(spell)[by])].filter(([key]) => key !== '');

const spaceInWords = ({ people }: Chronicle, { carrier, place }: Placed): string =>
  carrier ? `on ${people[carrier]?.name ?? 'one carrier'}` : `in ${place}`;

const crowdInWords = (state: Chronicle, placed: Placed, count: number): string =>
  `${capitalised(crowding(count))}: ${count} hung spells ${spaceInWords(state, placed)}`;

export function clashesAmong(state: Chronicle, armed: readonly HungSpell[]): Clash[] {
  return [
    ...groups(armed, 'space')
      .filter(([, { length }]) => crowding(length) !== 'safe')
      .map(([key, spells]) => ({
        id: `crowding ${key}`,
        label: crowdInWords(state, spells[0], spells.length),
        note: CROWDING_RISKS,
        spells,
      })),
    ...groups(armed, 'anchor')
      .filter(([, { length }]) => length > 1)
      .map(([key, spells]) => ({
        id: `anchor ${key}`,
        label: `${spells.length} hung spells share ${spells[0].anchor ?? `one spot ${spaceInWords(state, spells[0])}`}`,
        note: `An anchor holds one spell: ${listed(spells.map(spellTitle), 3)}.`,
        spells,
      })),
  ];
}

/** What would be wrong with hanging a spell here. `self` is the spell, if it hangs somewhere already. */
export function placeWarnings(state: Chronicle, placed: Placed, self?: string): string[] {
  const keys = keysOf(placed);
  const sharing = (by: keyof Keys) =>
    waitingSpells(state).filter(
      (spell) => keys[by] && keysOf(spell)[by] === keys[by] && spell.id !== self && stateOf(state, spell) !== 'decayed',
    );
  const [holder] = sharing('anchor');
  const count = sharing('space').length + 1;
  return [
    holder && `That ${placed.anchor ? 'anchor' : 'spot'} also holds ${spellTitle(holder)}.`,
    crowding(count) !== 'safe' && `${crowdInWords(state, placed, count)}, counting this one.`,
  ].filter((warning) => typeof warning === 'string');
}
