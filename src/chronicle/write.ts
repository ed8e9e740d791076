// Turns what the ST does into the next entry. The store, the sample night and the tests all write through here.
import * as v from 'valibot';
import { ok, refuse, type Result } from '@/rules/problem';
import { correctEntry, isAmendment, isOfType, voidEntry } from './amendments';
import { atTime, scenesToRun, steadyTime } from './clock';
import type { Entry, EntryType } from './entry';
import { dataOf, entryWithId, extend, type Journal } from './journal';
import { sharedName } from './people';
import { ALL_SETS, typeOf } from './registry';
import type { Chronicle } from './state';

/** A new entry's id and wall time. */
export type Stamp = Pick<Entry, 'id' | 'at'>;

/** Something to do to a journal. It gives the journal with one more entry, or a refusal. */
export type Action = (journal: Journal, stamp: Stamp) => Result<Journal>;

/** An entry's data, or a function that decides it from the state at the moment of writing. */
export type Decision<T> = T | ((state: Chronicle) => T);

/** Data as it will be read back from storage, if its type would accept it. */
function checked(type: EntryType, state: Chronicle, id: string, decided: unknown): Result<unknown> {
  const read = v.safeParse(type.schema, JSON.parse(JSON.stringify(decided)));
  if (!read.success) {
    const [issue] = read.issues;
    return refuse('invalid', `That cannot be recorded (${v.getDotPath(issue) ?? type.type}): ${issue.message}.`);
  }
  const refusal = type.check?.(state, read.output, { id, sets: ALL_SETS });
  return refusal ? refuse('refused', refusal) : ok(read.output);
}

export const act =
  <T>(type: EntryType<T>, decision: Decision<NoInfer<T>>): Action =>
  (journal, stamp) => {
    const state = atTime(journal.state, steadyTime(journal.state, stamp.at));
    const decided = typeof decision === 'function' ? (decision as (state: Chronicle) => T)(state) : decision;
    const data = checked(type, state, stamp.id, decided);
    if (!data.ok) return data;

    const entry: Entry = { ...stamp, type: type.type, data: data.value };
    const after = extend(journal, [entry]);
    const idle = after.idle.get(journal.entries.length);
    if (idle) return refuse('no-effect', idle);
    const twin = isAmendment(entry) && (voidedBy(entry) ?? 'log') === 'log' && sharedName(after.state);
    if (twin) return refuse('same-name', `Two people would then be called ${twin}. Rename one first.`);
    const live = scenesToRun(after.state);
    return ok(live.join() === after.state.time.live.join() ? after : extend(journal, [{ ...entry, live }]));
  };

const voidedBy = (entry: Entry) => (isOfType(entry, voidEntry) ? entry.data.by : undefined);
const isAction = (entry: Entry): boolean => !typeOf(entry).automatic && (voidedBy(entry) ?? 'log') === 'log';

/** The chronicle's latest action that still stands. */
export const toUndo = ({ entries, amendments }: Journal): Entry | undefined =>
  entries.findLast((entry) => isAction(entry) && !amendments.voids.has(entry.id));

/** The latest undo that still stands, if no action has come since. */
export function toRedo({ entries, amendments }: Journal): Entry | undefined {
  const last = entries.findLast(
    (entry) => isAction(entry) || (voidedBy(entry) === 'undo' && !amendments.voids.has(entry.id)),
  );
  return last && !isAction(last) ? last : undefined;
}

const voiding =
  (by: 'undo' | 'redo' | 'log', pick: (journal: Journal) => Entry | undefined, otherwise: string): Action =>
  (journal, stamp) => {
    const target = pick(journal);
    return target ? act(voidEntry, { target: target.id, by })(journal, stamp) : refuse('no-target', otherwise);
  };

export const undo = voiding('undo', toUndo, 'There is nothing to undo.');
export const redo = voiding('redo', toRedo, 'There is nothing to redo.');

/** A void is taken back by restoring what it voided. */
export const canVoid = (journal: Journal, entry: Entry): boolean =>
  typeOf(entry).automatic !== 'fixed' && !voidedBy(entry) && !journal.amendments.voids.has(entry.id);

export const voidById = (id: string): Action =>
  voiding(
    'log',
    (journal) => [entryWithId(journal, id)].find((entry) => entry && canVoid(journal, entry)),
    'That entry cannot be voided, or is void already.',
  );

export const canRestore = (journal: Journal, entry: Entry): boolean =>
  !voidedBy(entry) && journal.amendments.voids.has(entry.id);

export const restoreById = (id: string): Action =>
  voiding('log', (journal) => journal.amendments.voids.get(id), 'That entry is not void.');

export const canCorrect = (journal: Journal, entry: Entry): boolean => canVoid(journal, entry) && !isAmendment(entry);

/** The schema whose fields the ST may change in this entry. */
export function correctionSchema(journal: Journal, entry: Entry): v.GenericSchema {
  const type = typeOf(entry);
  return type.correction?.(dataOf(journal, entry), ALL_SETS) ?? type.schema;
}

export const correctById =
  (id: string, replacement: unknown): Action =>
  (journal, stamp) => {
    const entry = entryWithId(journal, id);
    if (!entry || !canCorrect(journal, entry)) return refuse('no-target', 'That entry cannot be corrected.');
    const data = checked(typeOf(entry), journal.state, id, replacement);
    return data.ok ? act(correctEntry, { target: id, data: data.value })(journal, stamp) : data;
  };
