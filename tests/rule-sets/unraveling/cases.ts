import { cardTest } from '@/rule-sets/awakening/rules/card-test';
import { memoryOf } from '@/rule-sets/unraveling/rules/disbelief';
import { unravel } from '@/rule-sets/unraveling/rules/unraveling';

export const rules = {
  'awakening.unraveling': (given) => unravel(given, given.rulings),
  'awakening.cardTest': (given) => cardTest(given, given.rulings),
  'awakening.memory': ({ willpower }) => ({ memory: memoryOf(willpower) }),
};
