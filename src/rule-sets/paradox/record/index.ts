import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { manaPool } from '@/rule-sets/awakening/record/pools';
import { cabal, composure, gnosis, resolve, suggestWillpower } from '@/rule-sets/awakening/record/traits';
import { anomalyTable } from '@/rule-sets/paradox/rules/anomaly';
import { derangementTable } from '@/rule-sets/paradox/rules/bedlam';
import { brandTable } from '@/rule-sets/paradox/rules/branding';
import { havocTable } from '@/rule-sets/paradox/rules/havoc';
import { entityTable } from '@/rule-sets/paradox/rules/manifestation';
import { durationTable, typeTable } from '@/rule-sets/paradox/rules/paradox';
import { paradoxAgenda } from './agenda';
import { recordBedlam, recordLapse, settleContagion } from './bedlam-entries';
import { recordAnomaly, recordBranding } from './entries';
import { recordHavoc, settleReversal } from './havoc-entries';
import { banish, bringIn, recordManifestation } from './manifestation-entries';
import { playSample } from './sample';
import { paradoxPart } from './spell-part';
import { path, vice, wisdom } from './traits';

export const paradox: RuleSetRecord = {
  id: 'paradox',
  title: 'Paradox',
  game: 'Mage: the Awakening',
  entries: [
    recordHavoc,
    settleReversal,
    recordBedlam,
    settleContagion,
    recordLapse,
    recordAnomaly,
    recordBranding,
    recordManifestation,
    bringIn,
    banish,
  ],
  spellPart: paradoxPart,
  initial: () => ({ wisdomTests: {}, entities: {} }),
  rulings: [manaPool.counted],
  traits: [resolve, composure, path, vice, wisdom, gnosis, cabal, manaPool.figure],
  pools: [manaPool],
  suggests: suggestWillpower,
  tables: [typeTable, durationTable, havocTable, derangementTable, anomalyTable, brandTable, entityTable],
  agenda: paradoxAgenda,
  particulars: (state, id) => state.effects[id]?.facts?.paradox?.more,
  sample: playSample,
  personChanged(state, before, after) {
    if (before && !after) delete state.sets.entities[before.id];
  },
};
