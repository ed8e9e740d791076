import { PARADOX_RATES, VULGARITIES, type ParadoxRate } from '@/rules/ascension/paradox';
import type { RulesTable } from '@/rules/table';
import { capitalised, counted, signed } from '@/rules/words';
import { BASE_DIFFICULTY, MODIFIERS } from './difficulty';
import { DEGREE_MEANINGS, DEGREES } from './result';
import { DURATIONS, ENCHANTMENTS, FEAT_IDS, featCostInWords, FEATS, spend, TIME_REACH } from './spending';

export const featTable: RulesTable = {
  id: 'dusk-feats',
  title: 'Dusk feats',
  columns: ['Feat', 'Successes', 'Scale'],
  rows: FEAT_IDS.map((id) => [capitalised(id), featCostInWords(id), FEATS[id].scale]),
  note: 'Add what is spent on damage, targets and duration. Ten or more needs the ST’s say.',
};

/** By the successes that each asks, from 1. */
export const RANGES = [
  ['In view', 'Part of the body'],
  ['Known intimately', 'A treasure or close companion'],
  ['Known well', 'A belonging or friend'],
  ['Visited once', 'An acquaintance, or a thing once handled'],
  ['Only described', 'A brief touch or meeting'],
  ['Anywhere on Earth', 'None'],
];

export const yearsInWords = (years: number): string => `${counted(years, 'year')}${years < 1000 ? '' : ' or more'}`;

export const reachTable: RulesTable = {
  id: 'dusk-range-and-time',
  title: 'Dusk range and Time',
  columns: ['Successes', 'The place', 'Or the link', 'Reach in Time'],
  rows: TIME_REACH.map(({ successes, years }, index) => [
    { 6: '6–9', 10: '10+' }[successes] ?? String(successes),
    ...(RANGES[index] ?? ['Any', 'None']),
    yearsInWords(years),
  ]),
  note: 'Time limits how far the mage sees or reaches, not how long the Effect lasts.',
};

export const spendingTable: RulesTable = {
  id: 'dusk-spending',
  title: 'Dusk damage and duration',
  columns: ['Successes', 'Damage', 'Duration', 'Enchanting'],
  rows: DURATIONS.map((lasts, successes) => [
    successes === DURATIONS.length - 1 ? `${successes}+` : String(successes),
    successes === DURATIONS.length - 1 ? '2 each' : String(spend({ damage: successes }).levels),
    lasts,
    ENCHANTMENTS[successes] ?? 'permanent',
  ]),
  note: 'Forces adds a level. Mind is bashing and the rest lethal; fire or Quintessence makes it aggravated. Each target but the caster costs 1. Past a week needs the ST’s say.',
};

const rateInWords = ({ times, plus }: ParadoxRate): string =>
  times === 0 ? String(plus) : `${times > 1 ? times : ''}S${plus > 0 ? ` + ${plus}` : ''}`;

const castingTable: RulesTable = {
  id: 'dusk-casting',
  title: 'Dusk difficulty and Paradox',
  columns: ['Magic', 'Difficulty', 'Paradox', 'On a botch'],
  rows: VULGARITIES.map((vulgarity) => [
    capitalised(vulgarity),
    `S + ${BASE_DIFFICULTY[vulgarity]}`,
    rateInWords(PARADOX_RATES.cast[vulgarity]),
    rateInWords(PARADOX_RATES.botch[vulgarity]),
  ]),
  note: 'S is the highest Sphere. Difficulty is 3 to 10, and each point over is threshold. A botch adds 1 Paradox for each roll after the first.',
};

const modifiersWorth = (most: number, fixed: boolean) => [
  fixed ? signed(most) : `${signed(Math.sign(most))} to ${signed(most)}`,
  [...Object.values(MODIFIERS), { label: 'Quintessence, by the point', most: -3, fixed: false }]
    .filter((each) => each.most === most && each.fixed === fixed)
    .map(({ label }) => label)
    .join(' · '),
];

const modifierTable: RulesTable = {
  id: 'dusk-modifiers',
  title: 'Dusk modifiers',
  columns: ['Difficulty', 'For each of'],
  rows: [
    modifiersWorth(-3, false),
    modifiersWorth(-1, true),
    modifiersWorth(1, true),
    modifiersWorth(3, false),
    modifiersWorth(3, true),
  ],
  note: 'Their sum is held to ±3. The penalty for going on comes on top.',
};

const SHARES = ['A botch', 'None', 'Under half', 'Half', 'All', 'Half again'];

const degreeTable: RulesTable = {
  id: 'dusk-degrees',
  title: 'Dusk results',
  columns: ['Result', 'Of those required', 'What happens'],
  rows: DEGREES.map((degree, index) => [capitalised(degree), SHARES[index] ?? '', DEGREE_MEANINGS[degree]]),
};

export const DUSK_TABLES = [featTable, reachTable, spendingTable, castingTable, modifierTable, degreeTable];
