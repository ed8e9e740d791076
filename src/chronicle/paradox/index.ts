import type { RuleSet } from '@/chronicle/rule-set';
import { composure, resolve } from '@/chronicle/unraveling/traits';
import { anomalyTable } from '@/rules/awakening/anomaly';
import { derangementTable } from '@/rules/awakening/bedlam';
import { brandTable } from '@/rules/awakening/branding';
import { havocTable } from '@/rules/awakening/havoc';
import { entityTable } from '@/rules/awakening/manifestation';
import { durationTable, typeTable } from '@/rules/awakening/paradox';
import { paradoxAgenda } from './agenda';
import { recordBedlam, recordLapse, settleContagion } from './bedlam-entries';
import { recordAnomaly, recordBranding, recordManifestation } from './entries';
import { recordHavoc, settleReversal } from './havoc-entries';
import { playSample } from './sample';
import { gnosis, path, vice, wisdom } from './traits';

export const paradox: RuleSet = {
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
  traits: [resolve, composure, path, vice, wisdom, gnosis],
  tables: [typeTable, durationTable, havocTable, derangementTable, anomalyTable, brandTable, entityTable],
  agenda: paradoxAgenda,
  sample: playSample,
};
