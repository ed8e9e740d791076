import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { backlashTable } from '@/rule-sets/sorcery/rules/backlash';
import { aceIsFace, handTable, topHands } from '@/rule-sets/sorcery/rules/cast';
import { drawTable, noviceCard } from '@/rule-sets/sorcery/rules/draw';
import { castSorcery } from './entries';
import { playSample } from './sample';
import { extraPower, rank } from './traits';

export const sorcery: RuleSetRecord = {
  id: 'sorcery',
  title: 'Sorcery',
  game: 'Savage Worlds sorcery',
  entries: [castSorcery],
  rulings: [noviceCard, aceIsFace, topHands],
  traits: [rank, extraPower],
  tables: [drawTable, handTable, backlashTable],
  sample: playSample,
};
