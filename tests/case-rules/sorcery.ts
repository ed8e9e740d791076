import { backlashOf } from '@/rules/sorcery/backlash';
import { castSpell } from '@/rules/sorcery/cast';
import { drawSize } from '@/rules/sorcery/draw';

export const rules = {
  'sorcery.drawSize': (given) => drawSize(given, given.rulings),
  'sorcery.cast': (given) => castSpell(given, given.rulings),
  'sorcery.backlash': backlashOf,
};
