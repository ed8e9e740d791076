import { judgeRoll } from '@/rules/ascension/d10';
import { rolledBacklash } from '@/rules/dusk/backlash';
import { castDifficulty } from '@/rules/dusk/difficulty';
import { playEffect } from '@/rules/dusk/going-on';
import { oddsOf } from '@/rules/dusk/odds';
import { paradoxOf, resultOf } from '@/rules/dusk/result';
import { spend, timeReach } from '@/rules/dusk/spending';

const labelled = (given) => ({ ...given, modifiers: given.modifiers?.map((value) => ({ label: 'modifier', value })) });

export const rules = {
  'dusk.difficulty': (given) => castDifficulty(labelled(given), given.rulings),
  'dusk.roll': (given) => judgeRoll(given, given.rulings),
  'dusk.odds': (given) => oddsOf(given, given.rulings),
  'dusk.degree': (given) => resultOf(given.successes, given),
  'dusk.paradox': paradoxOf,
  'dusk.effect': (given) => playEffect(labelled(given), given.rulings),
  'dusk.spend': spend,
  'dusk.timeReach': ({ successes }) => ({ years: timeReach(successes) }),
  'dusk.backlash': rolledBacklash,
};
