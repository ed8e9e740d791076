import type { Spheres } from '@/rule-sets/ascension/rules/spheres';

export const JOINS = ['or', 'and'] as const;

export interface Trigger {
  /** How it is joined to the trigger before it. The first has none. */
  join?: (typeof JOINS)[number];
  /** The player's exact words. */
  words: string;
  /** What it takes to sense it, beyond ordinary senses. */
  needs?: Spheres;
}

/** Word for word, with the joins in capitals: "the door opens AND it is dark". */
export const triggersInWords = (triggers: readonly Trigger[]): string =>
  triggers.map(({ join = 'or', words }, index) => (index === 0 ? words : `${join.toUpperCase()} ${words}`)).join(' ');
