import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { manaPool } from '@/rule-sets/awakening/record/pools';
import { cabal, composure, resolve, suggestWillpower } from '@/rule-sets/awakening/record/traits';
import { anomalyTable } from '@/rule-sets/paradox/rules/anomaly';
import { derangementTable } from '@/rule-sets/paradox/rules/bedlam';
import { brandTable } from '@/rule-sets/paradox/rules/branding';
import { havocTable } from '@/rule-sets/paradox/rules/havoc';
import { entityTable } from '@/rule-sets/paradox/rules/manifestation';
import { durationTable, typeTable } from '@/rule-sets/paradox/rules/paradox';
import { paradoxAgenda } from './agenda';
import { recordBedlam, recordLapse, settleContagion } from './bedlam-entries';
import { recordAnomaly, recordBranding, recordManifestation } from './entries';
import { recordHavoc, settleReversal } from './havoc-entries';
import { playSample } from './sample';
import { gnosis, path, vice, wisdom } from './traits';

export const paradox: RuleSetRecord = {
  id: 'paradox',
  title: 'Paradox',
  entries: [
    recordHavoc,
    settleReversal,
    recordBedlam,
    settleContagion,
    recordLapse,
    recordAnomaly,
    recordBranding,
    recordManifestation,
  ],
  initial: () => ({ wisdomTests: {} }),
  rulings: [manaPool.counted],
  traits: [resolve, composure, path, vice, wisdom, gnosis, cabal, manaPool.figure],
  pools: [manaPool],
  suggests: suggestWillpower,
  tables: [typeTable, durationTable, havocTable, derangementTable, anomalyTable, brandTable, entityTable],
  agenda: paradoxAgenda,
  sample: playSample,
};
