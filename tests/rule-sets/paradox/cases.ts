import { havocPool } from '@/rule-sets/paradox/rules/havoc';
import { paradoxOf } from '@/rule-sets/paradox/rules/paradox';

export const rules = {
  'awakening.paradox': paradoxOf,
  'awakening.havocPool': ({ present, declared }) => ({ pool: havocPool(present, declared) }),
};
