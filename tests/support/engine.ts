import { engineOf } from '@/chronicle/assemble';
import type { Entry } from '@/chronicle/log/entry';
import { emptyJournal, extend } from '@/chronicle/log/journal';
import { traitsOf } from '@/chronicle/people/traits';
import { RECORDS } from '@/rule-sets/records';

/** The app's own rule sets. */
export const ENGINE = engineOf(RECORDS);
export const EMPTY_JOURNAL = emptyJournal(ENGINE);
export const TRAITS = traitsOf(ENGINE.sets);

export const journalOf = (entries: readonly Entry[]) => extend(emptyJournal(ENGINE), entries);
