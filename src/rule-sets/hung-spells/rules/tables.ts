import { valueInWords } from '@/basics/leaves';
import { range } from '@/basics/numbers';
import { isHouseRuled, ruled, type Ruling } from '@/basics/rulings';
import { ruledTable, type RulesTable } from '@/basics/table';
import { capitalised } from '@/basics/words';
import { GRASPS } from './analysis';
import { DAMAGE_PER_SUCCESS } from './firing';
import { LIFE_BY_SUCCESSES } from './plan';
import { CROWDED_FROM, CROWDING_RISKS, UNSTABLE_FROM } from './requirements';
import { antiMagicRule, hangCost, hangDifficulty, hangQuick, hangSenses } from './rulings';

export const HANGING_TABLES: RulesTable[] = [
  ruledTable((rulings) => {
    const byRule = (ruling: Ruling, changed: string, standard = '') =>
      isHouseRuled(rulings, ruling) ? changed : standard;
    return {
      id: 'hang-preparation',
      title: 'Hanging and firing a spell',
      columns: ['Step', 'Rule'],
      rows: [
        ['Prepare', `30 minutes${byRule(hangQuick, ', or 5 at +1, or a turn at +3', '. Any less and it fails')}`],
        ['Difficulty', `Top Sphere + 3${byRule(hangDifficulty, ' (+ 5 if vulgar)')}, + 1 with no anchor`],
        ['Quintessence', valueInWords(hangCost.schema, ruled(rulings, hangCost))],
        ['Willpower', '1. Another buys a success'],
        ['Fire', `No roll. ${DAMAGE_PER_SUCCESS} levels of damage a success`],
        ['Anti-magic', byRule(antiMagicRule, 'Its successes come off the stored ones', 'Reroll the stored successes')],
      ],
      note: 'It takes Prime 3, which counts for difficulty and Paradox. A vulgar spell is always witnessed.',
    };
  }),
  ruledTable((rulings) => ({
    id: 'hang-senses',
    title: 'What a trigger needs',
    columns: ['To notice', 'Sphere'],
    rows: [
      ['Whatever is in sight', isHouseRuled(rulings, hangSenses) ? 'One that fits' : 'None'],
      ['One person, scanned earlier', 'Life 1'],
      ['Intent', 'Mind 2'],
      ['A current', 'Forces 1'],
    ],
    note: 'A hidden gun counts as in sight. A trigger is read to the letter, so it must be a matter of fact. A disguise needs as many successes as the caster’s Arete.',
  })),
  {
    id: 'hang-analysis',
    title: 'Studying a hung spell',
    columns: ['Successes', ...Object.keys(GRASPS)],
    rows: range(1, 4).map((successes) => [
      String(successes),
      ...Object.values(GRASPS).map((steps) =>
        capitalised(Object.entries(steps).find(([, needed]) => needed === successes)?.[0] ?? '–'),
      ),
    ]),
    note: 'Intelligence + Occult, with Prime 1. Neither Awareness nor Prime sight sets a spell off.',
  },
  {
    id: 'hang-takedown',
    title: 'Taking a hung spell down',
    columns: ['Successes', 'The spell is'],
    rows: [
      ['Its caster’s Arete or more', 'Removed'],
      ['Fewer', 'Unaffected, or triggered by a tamper switch'],
      ['Any, by its own caster', 'Removed'],
      ['A botch, by anyone', 'Triggered'],
    ],
    note: 'Roll Arete against its base difficulty, capped at 10. Everyone who rolls needs Prime 3, and their successes add up.',
  },
  {
    id: 'hang-crowding',
    title: 'Crowding of hung spells',
    columns: ['On one carrier or in one small space', 'They are'],
    rows: [
      [`Up to ${CROWDED_FROM - 1}`, 'Safe'],
      [`${CROWDED_FROM} or ${UNSTABLE_FROM - 1}`, 'Crowded'],
      [`${UNSTABLE_FROM} or more`, 'Unstable'],
    ],
    note: CROWDING_RISKS,
  },
  {
    id: 'hang-decay',
    title: 'Decay by successes',
    columns: ['Stored successes', 'Lasts'],
    rows: LIFE_BY_SUCCESSES.map((life, index, { length }) => [
      `${index + 1}${index + 1 === length ? ' or more' : ''}`,
      capitalised(life),
    ]),
    note: 'Only under that house rule. Paying the Quintessence again, on the spot, renews a spell.',
  },
];
