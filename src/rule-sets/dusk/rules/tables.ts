import { isHouseRuled } from '@/basics/rulings';
import { ruledTable, type RulesTable } from '@/basics/table';
import { capitalised, counted, signed } from '@/basics/words';
import { PARADOX_RATES, VULGARITIES, type ParadoxRate } from '@/rule-sets/ascension/rules/paradox';
import { BASE_DIFFICULTY, excessModifiers, MODIFIERS } from './difficulty';
import { DEGREE_MEANINGS, DEGREES } from './result';
import { DURATIONS, ENCHANTMENTS, FEAT_IDS, featCostInWords, FEATS, spend, TIME_REACH } from './spending';

export const featTable: RulesTable = {
  id: 'dusk-feats',
  title: 'Dusk feats',
  columns: ['Feat', 'Successes', 'Scale'],
  rows: FEAT_IDS.map((id) => [capitalised(id), featCostInWords(id), FEATS[id].scale]),
  note: 'Add what is spent on damage, targets and duration. From 10 up, it is for the ST to allow.',
};

/** By the successes that each asks, from 1. */
export const RANGES = [
  ['In sight', 'A piece of the body'],
  ['Known intimately', 'A treasure or close companion'],
  ['Familiar', 'A friend or possession'],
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
  note: 'Reach in Time is for looking or acting across the years. Duration is bought apart.',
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
  note: 'Forces adds a level. Mind is bashing and the rest lethal; fire or Quintessence makes it aggravated. Each target but the caster costs 1. Over a week is for the ST to allow.',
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
  note: 'S stands for the top Sphere. Difficulty runs from 3 to 10; any excess is threshold, which comes off the successes. A botch adds 1 Paradox for each roll after the first.',
};

const modifiersWorth = (most: number, fixed: boolean) => [
  fixed ? signed(most) : `${signed(Math.sign(most))} to ${signed(most)}`,
  [...Object.values(MODIFIERS), { label: 'Quintessence, by the point', most: -3, fixed: false }]
    .filter((each) => each.most === most && each.fixed === fixed)
    .map(({ label }) => label)
    .join(' · '),
];

const modifierTable = ruledTable((rulings) => ({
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
  note: `Together they count for ±3 at most${isHouseRuled(rulings, excessModifiers) ? ', and the rest past +3 is threshold' : ''}. Going on adds 1 more each roll, or in a planned ritual after each empty roll.`,
}));

const SHARES = ['–', 'None', 'Under 50%', '50%', '100%', '150%'];

const degreeTable: RulesTable = {
  id: 'dusk-degrees',
  title: 'Dusk results',
  columns: ['Result', 'Of those required', 'What happens'],
  rows: DEGREES.map((degree, index) => [capitalised(degree), SHARES[index] ?? '', DEGREE_MEANINGS[degree]]),
  note: 'One botch can be saved, for a turn, 1 Willpower, a stored success and +1 difficulty. A disruption takes a Willpower roll at 8.',
};

export const DUSK_TABLES = [featTable, reachTable, spendingTable, castingTable, modifierTable, degreeTable];
