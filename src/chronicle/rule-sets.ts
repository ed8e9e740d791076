import { challenge } from './challenge';
import { hanging } from './hanging';
import type { RuleSet } from './rule-set';
import { unraveling } from './unraveling';

export const RULE_SETS: readonly RuleSet[] = [unraveling, hanging, challenge];
