import type { EntryType } from '@/chronicle/log/entry';
import type { RuleSet } from './rule-set';
import type { Script } from './script';

/** The pure half of a rule set, as it is handed to the engine. */
export interface RuleSetRecord extends RuleSet {
  readonly entries: readonly EntryType[];
  /** What it shares with the other rule sets of its game. They all list the same object. */
  readonly shares?: RuleSetRecord;
  /** Plays its part of the sample night. */
  sample?(script: Script): void;
}
