import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { withSpells } from '@/rule-sets/awakening/record/spell-entry';
import { challenges } from '@/rule-sets/challenges/record';
import { dusk } from '@/rule-sets/dusk/record';
import { hungSpells } from '@/rule-sets/hung-spells/record';
import { paradox } from '@/rule-sets/paradox/record';
import { sorcery } from '@/rule-sets/sorcery/record';
import { unraveling } from '@/rule-sets/unraveling/record';

/** Pure, so that a log can be read outside the page. */
export const RECORDS: readonly RuleSetRecord[] = withSpells([
  unraveling,
  paradox,
  hungSpells,
  dusk,
  sorcery,
  challenges,
]);
