import { resolveCast } from '@/rule-sets/sorcery/record/resolve-cast';
import { backlashOf } from '@/rule-sets/sorcery/rules/backlash';

const resolved = ({ rulings, ...inputs }) => resolveCast(inputs, {}, { people: {}, rulings });

export const rules = {
  'sorcery.drawSize': (given) => ({ cards: resolved(given).size }),
  'sorcery.cast': (given) => resolved(given).casting,
  'sorcery.backlash': backlashOf,
};
