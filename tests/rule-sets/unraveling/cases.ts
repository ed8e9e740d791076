import { cardTest } from '@/rule-sets/awakening/rules/card-test';
import { memoryOf } from '@/rule-sets/unraveling/rules/disbelief';
import { playStory } from './story';

export const rules = {
  'awakening.unraveling': playStory,
  'awakening.cardTest': (given) => cardTest(given, given.rulings),
  'awakening.memory': ({ willpower }) => ({ memory: memoryOf(willpower) }),
};
