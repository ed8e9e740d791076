import { MINUTE } from '@/basics/duration';
import type { RulesTable } from '@/basics/table';

interface Influence {
  id: string;
  label: string;
  helps: boolean;
  /** The most that it can count for. */
  most: number;
  /** How it is counted, or when it applies. */
  hint?: string;
}

const help = (id: string, label: string, hint?: string, most = 1): Influence => ({
  id,
  label,
  hint,
  most,
  helps: true,
});
const hindrance = (...parts: Parameters<typeof help>): Influence => ({ ...help(...parts), helps: false });

export const INFLUENCES: readonly Influence[] = [
  help('lore', 'Lore researched'),
  help('sympathy', 'Sympathetic item'),
  help('quintessence', 'Two Quintessence'),
  help('fitting-tass', 'Fitting Tass'),
  help('time', 'Extra time', '1 for 10 seconds, 2 for 10 minutes', 2),
  help('node', 'In a Node'),
  help('unique-focus', 'Unique focus'),
  help('spare-focus', 'Unneeded focus'),
  help('own-rote', 'Own paradigm’s rote'),
  hindrance('opposed-tass', 'Opposed Tass'),
  hindrance('fast', 'Fast-casting', 'when challenged'),
  hindrance('running', 'Effects running', '1 for each two', 99),
  hindrance('distant', 'Distant or hidden'),
  hindrance('distracted', 'Distracted'),
  hindrance('avatar', 'At odds with Avatar'),
  hindrance('domino', 'Domino', 'coincidental, within 5 minutes of the last'),
  hindrance('shared', 'Shared perceptions', '1 each, and it turns vulgar', 99),
  hindrance('foreign-rote', 'Conflicting rote'),
  hindrance('possessions', 'Gear across Gauntlet'),
];

export const QUINTESSENCE_COST = 2;

export const DOMINO_SECONDS = 5 * MINUTE;

export const runningHindrance = (effects: number): number => Math.floor(effects / 2);

/** `counts` says how much each influence counts for, by its id. */
export function weigh(counts: Readonly<Record<string, number>>) {
  const side = (helping: boolean) =>
    INFLUENCES.reduce((total, { id, helps }) => total + (helps === helping ? (counts[id] ?? 0) : 0), 0);
  return { helps: side(true), hindrances: side(false), makesVulgar: (counts.shared ?? 0) > 0 };
}

export const influenceTable: RulesTable = {
  id: 'challenge-influences',
  title: 'Challenge influences',
  columns: ['Side', 'Influences'],
  rows: [true, false].map((side) => [
    side ? 'Helps' : 'Hinders',
    INFLUENCES.filter(({ helps }) => helps === side)
      .map(({ label, hint }) => (hint ? `${label} (${hint})` : label))
      .join(' · '),
  ]),
  note: 'Each counts 1 unless it says otherwise. The net stays between −2 and +2.',
};
