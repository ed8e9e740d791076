import type { RulesTable } from '@/basics/table';
import { radiusYards } from './anomaly';
import { CASTING_PENALTY, severityOf } from './bedlam';
import { brandOf } from './branding';
import { staysUntilBanished, UNTIL_BANISHED, withinYards } from './manifestation';

/** In the order of the successes on a Paradox test, from 1. */
export const PARADOX_TYPES = ['havoc', 'bedlam', 'anomaly', 'branding', 'manifestation'] as const;
export type ParadoxType = (typeof PARADOX_TYPES)[number];

export const successesFor = (type: ParadoxType): string =>
  type === 'manifestation' ? '5+' : String(PARADOX_TYPES.indexOf(type) + 1);

/** None, with no successes. */
export const typeFor = (successes: number): ParadoxType | undefined =>
  PARADOX_TYPES[Math.min(successes, PARADOX_TYPES.length) - 1];

export const typeTable: RulesTable = {
  id: 'paradox-types',
  title: 'Paradox by successes',
  columns: ['Successes', 'Paradox', 'What happens'],
  rows: [
    ['1', 'Havoc', 'The spell goes astray'],
    ['2', 'Bedlam', 'The caster is deranged'],
    ['3', 'Anomaly', 'A realm bleeds into the place'],
    ['4', 'Branding', 'The caster’s Vice shows on their body'],
    ['5+', 'Manifestation', 'Something comes out of the Abyss'],
  ],
};

export const durationTable: RulesTable = {
  id: 'paradox-duration',
  title: 'Paradox duration',
  columns: ['Wisdom', 'Bedlam', 'Anomaly, Branding, Manifestation'],
  rows: [
    ['10', '1 turn', '1 turn'],
    ['8–9', '1 turn', '1 scene'],
    ['5–7', '1 scene', '1 scene'],
    ['4', '2 hours', '24 hours'],
    ['3', '12 hours', '2 days'],
    ['2', '24 hours', '1 week'],
    ['1', '2 days', '1 month'],
    ['0', 'indefinite', 'indefinite'],
  ],
};

interface BadCast {
  type: ParadoxType;
  /** The highest Arcanum in the spell. */
  dots: number;
  wisdom?: number;
  gnosis?: number;
  doppelganger?: boolean;
}

const hasNoTimer = ({ type, dots, doppelganger }: BadCast): boolean =>
  type === 'manifestation' && staysUntilBanished(dots, doppelganger);

/** The cell of `durationTable` that applies. Havoc and an entity with no timer have none. */
export function durationCell(cast: BadCast): { row?: number; column?: number } {
  const { type, wisdom } = cast;
  if (type === 'havoc' || hasNoTimer(cast)) return {};
  return {
    row: wisdom === undefined ? undefined : durationTable.rows.findIndex(([band = '']) => wisdom >= parseInt(band, 10)),
    column: type === 'bedlam' ? 1 : 2,
  };
}

/** The suggested duration, in words. Havoc has none of its own: it lasts as its spell would have. */
function durationOf(cast: BadCast): string | undefined {
  const { row = -1, column = -1 } = durationCell(cast);
  return hasNoTimer(cast) ? UNTIL_BANISHED : durationTable.rows[row]?.[column];
}

/** Every figure of a Paradox that needs no test or choice. */
export function paradoxOf(cast: BadCast) {
  const { type, dots, gnosis } = cast;
  return {
    duration: durationOf(cast),
    ...(type === 'bedlam' && { severity: severityOf(dots), castingPenalty: CASTING_PENALTY[severityOf(dots)] }),
    ...(type === 'anomaly' && { radiusYards: radiusYards(dots) }),
    ...(type === 'branding' && { socialPenalty: brandOf(dots).penalty }),
    ...(type === 'manifestation' && gnosis !== undefined && { withinYards: withinYards(gnosis) }),
  };
}
