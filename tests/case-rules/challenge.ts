import { concert } from '@/rules/challenge/concert';
import { power } from '@/rules/challenge/power';
import { challengeTest } from '@/rules/challenge/test';

export const rules = { 'challenge.test': challengeTest, 'challenge.power': power, 'challenge.concert': concert };
