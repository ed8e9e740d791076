import { challenge } from './challenge';
import { dusk } from './dusk';
import { hanging } from './hanging';
import type { RuleSet } from './rule-set';
import { sorcery } from './sorcery';
import { unraveling } from './unraveling';

export const RULE_SETS: readonly RuleSet[] = [unraveling, hanging, dusk, sorcery, challenge];
