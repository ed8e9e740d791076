import type { RuleSet } from '@/chronicle/rule-set';
import { backlashTable } from '@/rules/sorcery/backlash';
import { aceIsFace, handTable, topHands } from '@/rules/sorcery/cast';
import { drawTable, noviceCard } from '@/rules/sorcery/draw';
import { castSorcery } from './entries';
import { playSample } from './sample';
import { extraPower, rank } from './traits';

export const sorcery: RuleSet = {
  id: 'sorcery',
  title: 'Sorcery',
  entries: [castSorcery],
  rulings: [noviceCard, aceIsFace, topHands],
  traits: [rank, extraPower],
  tables: [drawTable, handTable, backlashTable],
  sample: playSample,
};
