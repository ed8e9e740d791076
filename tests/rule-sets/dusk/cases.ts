import { judgeRoll } from '@/rule-sets/ascension/rules/d10';
import { rolledBacklash } from '@/rule-sets/dusk/rules/backlash';
import { castDifficulty } from '@/rule-sets/dusk/rules/difficulty';
import { playEffect } from '@/rule-sets/dusk/rules/going-on';
import { oddsOf } from '@/rule-sets/dusk/rules/odds';
import { paradoxOf, resultOf } from '@/rule-sets/dusk/rules/result';
import { spend, timeReach } from '@/rule-sets/dusk/rules/spending';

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
