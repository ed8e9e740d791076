import type { RulesTable } from '@/basics/table';
import { atDots, type ByDots } from './dots';

export const UNTIL_BANISHED = 'until banished';
export const DOPPELGANGER_DOTS = 4;

interface Entity {
  name: string;
  rank?: string;
  attributes: string;
  nature: string;
}

const ENTITIES: ByDots<Entity> = [
  {
    name: 'Gremlin',
    rank: '1–2',
    attributes: '5–14',
    nature: 'Plays poltergeist from Twilight, and harms nobody directly',
  },
  { name: 'Menace', rank: '3', attributes: '15–25', nature: 'Solid and spiteful, and times its pranks to hurt' },
  { name: 'Schemer', rank: '3–4', attributes: '26–35', nature: 'Wears a body, lays plans and plays the friend' },
  { name: 'The mage’s equal', attributes: 'as the mage', nature: 'Comes to kill or to tempt' },
  {
    name: 'Great entity',
    rank: '4–5',
    attributes: '36–45',
    nature: 'Out to ruin, possess or seduce. Only banishment by its summoner, or their death, ends it',
  },
];

const DOPPELGANGER: Entity = {
  name: 'Doppelgänger',
  attributes: 'as the mage',
  nature: 'Shuns its double, who must pin it down and face it to be rid of it',
};

export const entityOf = (dots: number, doppelganger = false): Entity =>
  doppelganger && dots === DOPPELGANGER_DOTS ? DOPPELGANGER : atDots(ENTITIES, dots);

export const staysUntilBanished = (dots: number, doppelganger = false): boolean =>
  dots >= 5 || entityOf(dots, doppelganger) === DOPPELGANGER;

export const withinYards = (gnosis: number): number => 10 * gnosis;

export const entityTable: RulesTable = {
  id: 'manifestation',
  title: 'Manifestations',
  columns: ['Dots: entity', 'Rank', 'Attribute dots', 'Nature'],
  rows: ENTITIES.map(({ name, rank = '–', attributes, nature }, index) => [
    `${index + 1}: ${name}`,
    rank,
    attributes,
    nature,
  ]),
  note: 'It appears within 10 yards a dot of Gnosis, perhaps out of sight. At 4 dots it may be a doppelgänger. That and a great entity have no timer.',
};
