import { showField } from '@/basics/fields';
import { searchable } from '@/basics/words';
import { storyNow } from '@/chronicle/chronicle-entries';
import type { CsvRows } from '@/chronicle/csv';
import { voidedBy } from './amendments';
import { deviceNames, madeOn } from './devices';
import { wallTimeOf, type Entry } from './entry';
import { namesGivenBy } from './entry-set';
import { dataOf, type Journal } from './journal';
import { roomName } from './rooms';
import type { Setting } from './settings';
import { entryInWords, namerOf } from './wording';

export const STATUSES = ['stands', 'undone', 'voided', 'corrected', 'no effect'] as const;
type Status = (typeof STATUSES)[number];

/** Reads a journal's entries as the Log shows them, by their place in it. Nothing is worded until it is asked for. */
export function logReader(journal: Journal) {
  const { engine, entries, amendments, noEffect, losses, settings } = journal;
  const name = namerOf(journal);
  const entry = (place: number): Entry => {
    const found = entries[place];
    if (!found) throw new Error(`The log has no entry ${place + 1}.`);
    return found;
  };
  const setting = (place: number): Setting => {
    const found = settings.of[place];
    if (!found) throw new Error(`The log has no entry ${place + 1}.`);
    return found;
  };
  const sought = new Map<string, string>();
  function asSought(given: string): string {
    const plain = sought.get(given) ?? searchable(given);
    sought.set(given, plain);
    return plain;
  }
  return {
    entry,
    name,
    setting,
    /** Story time, on the clock of its room. */
    time: (place: number): number => settings.times[place] ?? 0,
    room(place: number): string | undefined {
      const { scene } = setting(place);
      return scene && roomName(name, scene);
    },
    words: (place: number): string => entryInWords(journal, entry(place)),
    /** The line as it is searched, with the names that "and 6 more" leaves out. */
    text(place: number): string {
      const own = entry(place);
      const names = namesGivenBy(engine, own, dataOf(journal, own)).map(([, given]) => given);
      const words = entryInWords(journal, own, (id) => {
        const found = name(id);
        names.push(found);
        return found;
      });
      const leftOut = [...new Set(names)].filter((each) => !words.includes(each));
      return [searchable(words), ...leftOut.map(asSought)].join(' ');
    },
    topic: (place: number): string => engine.types.get(entry(place).type)?.set.title ?? '',
    /** How many devices have made entries. */
    devices: deviceNames(journal).size,
    /** The name of the entry's device, once there is more than one. */
    device: (place: number): string | undefined => madeOn(journal, entry(place)),
    /** Why the entry, or a part of it, had no effect. */
    reason(place: number): string | undefined {
      const loss = losses.get(place);
      return loss?.inPart ? `Part of it has no effect. ${loss.reason}` : loss?.reason;
    },
    status(place: number): Status {
      const { id } = entry(place);
      const voider = amendments.voids.get(id);
      if (voider) return voidedBy(voider) === 'log' ? 'voided' : 'undone';
      return noEffect.has(place) ? 'no effect' : amendments.corrections.has(id) ? 'corrected' : 'stands';
    },
  };
}

export type LogReader = ReturnType<typeof logReader>;

/** The log for a spreadsheet, oldest first: all of it, or the entries at some places. */
export function logRows(journal: Journal, places: readonly number[] = [...journal.entries.keys()]): CsvRows {
  const log = logReader(journal);
  const shared = log.devices > 1;
  // oxfmt-ignore
  const headings = ['No.', 'When (UTC)', 'What happened', 'Topic', 'Status', 'Why it had no effect', 'Night', 'Story time', 'Room', 'People'];
  return [
    [...headings, ...(shared ? ['Device'] : [])],
    ...places.map((place) => [
      place + 1,
      new Date(wallTimeOf(log.entry(place))).toISOString().slice(0, -5).replace('T', ' '),
      log.words(place),
      log.topic(place),
      log.status(place),
      log.reason(place),
      log.setting(place).night,
      showField(storyNow, journal.state.origin + log.time(place)),
      log.room(place),
      log.setting(place).people.map(log.name).join(', '),
      ...(shared ? [log.device(place)] : []),
    ]),
  ];
}
