import { havocPool } from '@/rules/awakening/havoc';
import { paradoxOf } from '@/rules/awakening/paradox';

export const rules = {
  'awakening.paradox': paradoxOf,
  'awakening.havocPool': ({ present, declared }) => ({ pool: havocPool(present, declared) }),
};
