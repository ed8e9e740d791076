import { challenge } from './challenge';
import { dusk } from './dusk';
import { hanging } from './hanging';
import { paradox } from './paradox';
import type { RuleSet } from './rule-set';
import { sorcery } from './sorcery';
import { unraveling } from './unraveling';

export const RULE_SETS: readonly RuleSet[] = [unraveling, paradox, hanging, dusk, sorcery, challenge];
