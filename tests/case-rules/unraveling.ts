import { cardTest } from '@/rules/awakening/card-test';
import { memoryOf } from '@/rules/awakening/disbelief';
import { unravel } from '@/rules/awakening/unraveling';

export const rules = {
  'awakening.unraveling': (given) => unravel(given, given.rulings),
  'awakening.cardTest': (given) => cardTest(given, given.rulings),
  'awakening.memory': ({ willpower }) => ({ memory: memoryOf(willpower) }),
};
