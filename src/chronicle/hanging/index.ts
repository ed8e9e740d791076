import { ASCENSION_TRAITS } from '@/chronicle/ascension/traits';
import type { RuleSet } from '@/chronicle/rule-set';
import { HANGING_RULINGS } from '@/rules/hanging/rulings';
import { markPrinted } from './card';
import { enterSpell } from './casting-entries';
import { playSample } from './sample';

export const hanging: RuleSet = {
  id: 'hanging',
  title: 'Hung spells',
  entries: [enterSpell, markPrinted],
  initial: () => ({ hanging: { lastNumber: 0, waiting: {}, spent: [] } }),
  rulings: HANGING_RULINGS,
  traits: ASCENSION_TRAITS,
  sample: playSample,
};
