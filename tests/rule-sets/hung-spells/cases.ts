import { judgeRoll } from '@/rule-sets/ascension/rules/d10';
import { analyse } from '@/rule-sets/hung-spells/rules/analysis';
import { rerollTerms } from '@/rule-sets/hung-spells/rules/firing';
import { planSpell } from '@/rule-sets/hung-spells/rules/plan';
import { crowding } from '@/rule-sets/hung-spells/rules/requirements';
import { takedown } from '@/rule-sets/hung-spells/rules/takedown';

export const rules = {
  'hanging.plan': (given) => planSpell(given, given.rulings),
  'hanging.takedown': (given) => takedown(given, given.rulings),
  'hanging.antiMagic': (given) => judgeRoll({ dice: given.dice, ...rerollTerms(given) }, given.rulings),
  'hanging.crowding': ({ spells }) => ({ state: crowding(spells) }),
  'hanging.analysis': analyse,
};
