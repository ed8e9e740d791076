import type { RulesTable } from '@/basics/table';
import { comparable } from '@/basics/words';

export type Severity = 'mild' | 'severe';

export const severityOf = (dots: number): Severity => (dots >= 4 ? 'severe' : 'mild');

export const CASTING_PENALTY: Record<Severity, number> = { mild: -1, severe: -2 };

const PAIRS: readonly Record<Severity, string>[] = [
  { mild: 'Depression', severe: 'Melancholia' },
  { mild: 'Phobia', severe: 'Hysteria' },
  { mild: 'Narcissism', severe: 'Megalomania' },
  { mild: 'Fixation', severe: 'Obsessive Compulsion' },
  { mild: 'Suspicion', severe: 'Paranoia' },
  { mild: 'Inferiority Complex', severe: 'Anxiety' },
  { mild: 'Vocalization', severe: 'Schizophrenia' },
  { mild: 'Irrationality', severe: 'Multiple Personality' },
  { mild: 'Avoidance', severe: 'Fugue' },
];

export const derangements = (severity: Severity): string[] => PAIRS.map((pair) => pair[severity]);

/** For a listed derangement of the wrong severity, its partner of the right one. */
export function rightSeverity(name: string, severity: Severity): string | undefined {
  const right = PAIRS.find(({ mild, severe }) => [mild, severe].map(comparable).includes(comparable(name)))?.[severity];
  return right === undefined || comparable(right) === comparable(name) ? undefined : right;
}

export const severityTable: RulesTable = {
  id: 'bedlam-severity',
  title: 'Bedlam by dots',
  columns: ['Dots', 'Derangement', 'Spellcasting'],
  rows: [
    ['1–3', 'Mild', '−1'],
    ['4–5', 'Severe', '−2'],
  ],
};

export const derangementTable: RulesTable = {
  id: 'bedlam',
  title: 'Bedlam derangements',
  columns: ['Mild: 1–3 dots, −1 to cast', 'Severe: 4–5 dots, −2 to cast'],
  rows: PAIRS.map(({ mild, severe }) => [mild, severe]),
  note: 'It cannot be resisted, costs no Wisdom and needs no trauma. Of several, the worst penalty counts. If the caster fails a Wisdom test, one other mage in range catches it, unless they score on Resolve + Composure.',
};

export const LAPSE_COSTS = ['warning', 'willpower'] as const;

/** What playing against the derangement costs, after `earlier` such lapses. */
export const lapseCost = (earlier: number): (typeof LAPSE_COSTS)[number] => (earlier === 0 ? 'warning' : 'willpower');
