import { isolated } from '@/basics/direction';
import { typeOf } from '@/chronicle/engine';
import { isolatedCopy } from '@/chronicle/plain';
import { correctEntry, isOfType, voidEntry } from './amendments';
import type { Entry, Namer } from './entry';
import { dataOf, entryWithId, type Journal } from './journal';

interface Index {
  length: number;
  last?: Entry;
  /** For each id, the names that it has been given, by the entry that gave them. */
  names: Map<string, Map<string, string>>;
}

/** One index for each log, known by its first entry, and brought up to date as the log grows. */
const indexes = new WeakMap<Entry, Index>();

/** Names come from the log, not the state, so that what is gone or voided still has one. */
function namesIn(journal: Journal): Index['names'] {
  const { entries } = journal;
  const [first] = entries;
  const known = first && indexes.get(first);
  const index: Index = known && entries[known.length - 1] === known.last ? known : { length: 0, names: new Map() };
  for (const entry of entries.slice(index.length)) {
    const amends = index.length > 0 && (isOfType(entry, correctEntry) || isOfType(entry, voidEntry));
    const namer = amends ? subjectOf(journal, entry) : entry;
    const given = typeOf(journal.engine, namer).names?.(dataOf(journal, namer), namer.id) ?? [];
    for (const [id, name] of [...given, ...(entry.adds ?? []).map((added) => [added.id, added.name] as const)]) {
      index.names.set(id, (index.names.get(id) ?? new Map<string, string>()).set(namer.id, isolated(name)));
    }
  }
  if (first) indexes.set(first, { names: index.names, length: entries.length, last: entries.at(-1) });
  return index.names;
}

const targetOf = (journal: Journal, entry: Entry): Entry | undefined =>
  isOfType(entry, voidEntry) || isOfType(entry, correctEntry) ? entryWithId(journal, entry.data.target) : undefined;

/** The plain entry at the end of a chain of voids and corrections. */
function subjectOf(journal: Journal, entry: Entry): Entry {
  const target = targetOf(journal, entry);
  return target ? subjectOf(journal, target) : entry;
}

/** The latest name that stands, or failing that the latest of all. */
function nameInLog(journal: Journal, id: string): string | undefined {
  const given = [...(namesIn(journal).get(id) ?? [])];
  return (given.findLast(([entry]) => !journal.amendments.voids.has(entry)) ?? given.at(-1))?.[1];
}

export function namerOf(journal: Journal): Namer {
  const { people, scenes, effects } = journal.state;
  return (id) =>
    people[id]?.name ?? scenes[id]?.name ?? effects[id]?.label ?? nameInLog(journal, id) ?? 'something unnamed';
}

/** An entry's line in the Log. `find` may be a quicker way to an entry by its id. */
export function entryInWords(
  journal: Journal,
  entry: Entry,
  find = (id: string) => entryWithId(journal, id),
  name = namerOf(journal),
): string {
  const words = typeOf(journal.engine, entry).describe(isolatedCopy(dataOf(journal, entry)), name, journal.engine.sets);
  const target = isOfType(entry, voidEntry) || isOfType(entry, correctEntry) ? find(entry.data.target) : undefined;
  if (!target) return words;
  const by = isOfType(entry, voidEntry) ? entry.data.by : undefined;
  const restored = by !== 'undo' && isOfType(target, voidEntry) ? find(target.data.target) : undefined;
  return `${restored && by === 'log' ? 'Restored' : words}: ${entryInWords(journal, restored ?? target, find, name)}`;
}
