import type { RulesTable } from '@/basics/table';
import { capitalised } from '@/basics/words';
import { PHYSICAL, SOCIAL, WAYFINDING } from '@/rule-sets/awakening/rules/test-kinds';

export const PATHS = ['acanthus', 'mastigos', 'moros', 'obrimos', 'thyrsus'] as const;
export type Path = (typeof PATHS)[number];

export const REALMS = ['Arcadia', 'Pandemonium', 'Stygia', 'Aether', 'Primal Wild'] as const;
export type Realm = (typeof REALMS)[number];

export const REALM_OF: Record<Path, Realm> = {
  acanthus: 'Arcadia',
  mastigos: 'Pandemonium',
  moros: 'Stygia',
  obrimos: 'Aether',
  thyrsus: 'Primal Wild',
};

export const ANOMALY_PENALTY = -2;

export const radiusYards = (dots: number): number => 20 * dots;

interface AnomalyEffect {
  words: string;
  /** What the Anomaly's penalty applies to. */
  penaltyTo?: string;
  /** What it becomes from 3 dots up. */
  stronger?: string;
  outlasts?: boolean;
  /** The lethal damage that it does to each person, once. */
  lethal?: number;
}

const falters = (arcanum: string): AnomalyEffect => ({ words: `${arcanum} falters`, penaltyTo: `${arcanum} spells` });

/** The first of each realm is its penalty to an Arcanum. */
const EFFECTS: Record<Realm, readonly AnomalyEffect[]> = {
  Arcadia: [
    falters('Forces'),
    { words: 'Everyone has Double Trouble' },
    { words: 'Coincidence turns unlucky' },
    { words: 'Fail Wits + Composure, and repeat your last act' },
    { words: 'All inside moves in slow motion' },
  ],
  Pandemonium: [
    falters('Matter'),
    { words: 'Hidden feelings break out', penaltyTo: SOCIAL },
    { words: 'Directions mislead', penaltyTo: WAYFINDING },
    { words: 'Loose things run up slopes' },
    { words: 'Near and far change places' },
  ],
  Stygia: [
    falters('Spirit'),
    { words: 'Ghosts gather in anger' },
    { words: 'Life withers: 1 Resistant lethal to each person, once', lethal: 1 },
    { words: 'The dark can be touched' },
    { words: 'Objects turn brittle: 1 less Durability and armour' },
  ],
  Aether: [
    falters('Death'),
    { words: 'The weather runs wild' },
    { words: 'The mains short out' },
    { words: 'Hallows yield no Mana' },
    { words: 'Negative resonance, which lingers afterwards', outlasts: true },
  ],
  'Primal Wild': [
    falters('Mind'),
    { words: 'Lethargy halves Speed', penaltyTo: PHYSICAL },
    { words: 'Nature falls sick' },
    { words: 'Things fade into Twilight', stronger: 'Things fall through the Gauntlet' },
    { words: 'Unfriendly spirits close in', stronger: 'Unfriendly spirits break through' },
    { words: 'Tools wake, and fight whoever holds them' },
  ],
};

/** Whether an effect's words say no more than its modifier does. */
export const isOnlyAPenalty = (words: string): boolean => REALMS.some((realm) => EFFECTS[realm][0]?.words === words);

export const anomalyEffects = (realm: Realm, dots: number): AnomalyEffect[] =>
  EFFECTS[realm].map(({ stronger, ...effect }) => (stronger && dots >= 3 ? { ...effect, words: stronger } : effect));

const inFull = ({ words, penaltyTo, stronger }: AnomalyEffect): string =>
  `${words}${penaltyTo ? ` (−2 ${penaltyTo})` : ''}${stronger ? ` (3+ dots: ${stronger})` : ''}`;

/** Its rows are in the order of `PATHS`. */
export const anomalyTable: RulesTable = {
  id: 'anomaly',
  title: 'Anomalies',
  columns: ['Path', 'Realm', '−2 to', 'Other examples'],
  rows: PATHS.map((path) => {
    const [first, ...others] = EFFECTS[REALM_OF[path]];
    return [capitalised(path), REALM_OF[path], first?.penaltyTo ?? '', others.map(inFull).join(' · ')];
  }),
  note: 'It reaches 20 yards a dot, and Disbelief cannot touch it. In one scene, different realms combine and a repeated realm is worse.',
};
