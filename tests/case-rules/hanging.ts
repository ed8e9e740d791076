import { judgeRoll } from '@/rules/ascension/d10';
import { analyse } from '@/rules/hanging/analysis';
import { rerollTerms } from '@/rules/hanging/firing';
import { planSpell } from '@/rules/hanging/plan';
import { crowding } from '@/rules/hanging/requirements';
import { takedown } from '@/rules/hanging/takedown';

export const rules = {
  'hanging.plan': (given) => planSpell(given, given.rulings),
  'hanging.takedown': (given) => takedown(given, given.rulings),
  'hanging.antiMagic': (given) => judgeRoll({ dice: given.dice, ...rerollTerms(given) }, given.rulings),
  'hanging.crowding': ({ spells }) => ({ state: crowding(spells) }),
  'hanging.analysis': analyse,
};
