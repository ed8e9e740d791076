import * as v from 'valibot';
import { ok, refuse, type Result } from '@/rules/problem';
import { correctEntry, isOfType, voidEntry } from './amendments';
import { entrySchema, type Entry } from './entry';
import { ENTRY_TYPES, typeOf } from './registry';

function mismatch(schema: v.GenericSchema, value: unknown): string | undefined {
  const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
  return issue && [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
}

/** Checks one stored entry. `earlier` finds an entry that comes before it in the log. */
export function readEntry(stored: unknown, earlier: (id: string) => Entry | undefined): Result<Entry> {
  if (!v.is(entrySchema, stored))
    return refuse('not-an-entry', `it is not an entry (${mismatch(entrySchema, stored)})`);
  const known = ENTRY_TYPES.get(stored.type);
  if (!known) return refuse('unknown-type', `its type, “${stored.type}”, is unknown`);
  if (earlier(stored.id)) return refuse('same-id', 'it has the id of an earlier entry');
  const entry: Entry = stored;
  let wrong = mismatch(known.type.schema, entry.data);
  if (!wrong && (isOfType(entry, voidEntry) || isOfType(entry, correctEntry))) {
    const target = earlier(entry.data.target);
    if (!target) return refuse('no-target', 'the entry that it amends is missing');
    if (isOfType(entry, correctEntry)) wrong = mismatch(typeOf(target).schema, entry.data.data);
  }
  return wrong ? refuse('bad-data', `its data is wrong (${wrong})`) : ok(entry);
}

/** Checks stored entries that follow `before`. `faults` names each that cannot be read, and is left out. */
export function readEntries(stored: readonly unknown[], before: readonly Entry[] = []) {
  const byId = new Map<string, Entry>();
  const faults: string[] = [];
  const earlier = (id: string) => byId.get(id) ?? before.findLast((entry) => entry.id === id);
  for (const [index, each] of stored.entries()) {
    const read = readEntry(each, earlier);
    if (read.ok) byId.set(read.value.id, read.value);
    else faults.push(`Entry ${before.length + index + 1} cannot be read: ${read.problem.message}.`);
  }
  return { entries: [...byId.values()], faults };
}
