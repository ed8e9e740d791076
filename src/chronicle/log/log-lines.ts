import { searchable } from '@/basics/words';
import type { CsvRows } from '@/chronicle/csv';
import { typeOf } from '@/chronicle/engine';
import { isOfType, voidEntry } from './amendments';
import type { Entry } from './entry';
import { dataOf, type Journal } from './journal';
import { entryInWords, namerOf } from './wording';

export const STATUSES = ['stands', 'undone', 'voided', 'corrected', 'no effect'] as const;
export type Status = (typeof STATUSES)[number];

/** Reads a journal's entries as the Log shows them, by their place in it. Nothing is worded until it is asked for. */
export function logReader(journal: Journal) {
  const { engine, entries, amendments, noEffect } = journal;
  const name = namerOf(journal);
  const entry = (place: number): Entry => {
    const found = entries[place];
    if (!found) throw new Error(`The log has no entry ${place + 1}.`);
    return found;
  };
  // What an amendment names is nearly always just before it.
  const before = (place: number) => (id: string) => {
    for (let index = place - 1; index >= 0; index--) if (entries[index]?.id === id) return entries[index];
    return undefined;
  };
  return {
    entry,
    words: (place: number): string => entryInWords(journal, entry(place), before(place)),
    /** The line as it is searched, with the names that "and 6 more" leaves out. */
    text(place: number): string {
      const own = entry(place);
      const names = (typeOf(engine, own).names?.(dataOf(journal, own), own.id) ?? []).map(([, given]) => given);
      const words = entryInWords(journal, own, before(place), (id) => {
        const found = name(id);
        names.push(found);
        return found;
      });
      return searchable([words, ...names.filter((each) => !words.includes(each))].join(' '));
    },
    topic: (place: number): string => engine.types.get(entry(place).type)?.set.title ?? '',
    /** Why the entry had no effect, if it had none. */
    reason: (place: number): string | undefined => noEffect.get(place),
    status(place: number): Status {
      const { id } = entry(place);
      const voider = amendments.voids.get(id);
      if (voider) return isOfType(voider, voidEntry) && voider.data.by === 'log' ? 'voided' : 'undone';
      return noEffect.has(place) ? 'no effect' : amendments.corrections.has(id) ? 'corrected' : 'stands';
    },
  };
}

export type LogReader = ReturnType<typeof logReader>;

/** The whole log for a spreadsheet, oldest first. */
export function logRows(journal: Journal): CsvRows {
  const log = logReader(journal);
  return [
    ['No.', 'When (UTC)', 'What happened', 'Topic', 'Status', 'Why it had no effect'],
    ...journal.entries.map(({ at }, place) => [
      place + 1,
      new Date(at).toISOString().slice(0, -5).replace('T', ' '),
      log.words(place),
      log.topic(place),
      log.status(place),
      log.reason(place),
    ]),
  ];
}
