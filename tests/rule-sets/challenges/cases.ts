import { concert } from '@/rule-sets/challenges/rules/concert';
import { power } from '@/rule-sets/challenges/rules/power';
import { challengeTest } from '@/rule-sets/challenges/rules/test';

export const rules = { 'challenge.test': challengeTest, 'challenge.power': power, 'challenge.concert': concert };
