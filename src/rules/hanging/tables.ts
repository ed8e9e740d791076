import { range } from '@/rules/numbers';
import type { RulesTable } from '@/rules/table';
import { capitalised, signed } from '@/rules/words';
import { GRASPS } from './analysis';
import { LIFE_BY_SUCCESSES, PREPARATIONS, QUICK_PENALTY } from './plan';
import { CROWDED_FROM, CROWDING_RISKS, UNSTABLE_FROM } from './requirements';

export const PREPARATION_NAMES = { full: '30 minutes', 'five minutes': 'Five minutes', 'one turn': 'One turn' };

export const HANGING_TABLES: RulesTable[] = [
  {
    id: 'hang-preparation',
    title: 'Hanging a spell',
    columns: ['Preparation', 'Difficulty'],
    rows: PREPARATIONS.map((each) => [PREPARATION_NAMES[each], signed(QUICK_PENALTY[each])]),
    note: 'Start from the highest Sphere + 3, counting Prime 3; + 1 with no anchor. The short times need quick hanging.',
  },
  {
    id: 'hang-senses',
    title: 'What a trigger needs',
    columns: ['To notice', 'Sphere'],
    rows: [
      ['Whatever is in sight', 'None'],
      ['One person, scanned earlier', 'Life 1'],
      ['Intent', 'Mind 2'],
      ['A current', 'Forces 1'],
    ],
    note: 'A hidden gun counts as in sight. A trigger is read to the letter, so it must be a matter of fact and not of taste.',
  },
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
    note: 'Arete at the base difficulty, 10 at most. Everyone who rolls needs Prime 3, and their successes add up.',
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
