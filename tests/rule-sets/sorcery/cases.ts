import { backlashOf } from '@/rule-sets/sorcery/rules/backlash';
import { castSpell } from '@/rule-sets/sorcery/rules/cast';
import { drawSize } from '@/rule-sets/sorcery/rules/draw';

export const rules = {
  'sorcery.drawSize': (given) => drawSize(given, given.rulings),
  'sorcery.cast': (given) => castSpell(given, given.rulings),
  'sorcery.backlash': backlashOf,
};
