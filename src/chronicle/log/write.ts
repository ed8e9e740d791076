// Turns what the ST does into the next entry. The store, the sample night and the tests all write through here.
import { produce } from 'immer';
import * as v from 'valibot';
import { ok, refuse, type Result } from '@/basics/problem';
import { typeOf, type Engine } from '@/chronicle/engine';
import { addPerson, namesTaken, type Newcomer } from '@/chronicle/people/newcomers';
import { sharedName } from '@/chronicle/people/people';
import type { Chronicle } from '@/chronicle/state';
import { atTime, scenesToRun, steadyTime } from '@/chronicle/time/clock';
import { correctEntry, isAmendment, isOfType, voidEntry } from './amendments';
import type { Entry, EntryType } from './entry';
import { dataOf, entryWithId, extend, type Journal } from './journal';

/** What a new entry has besides its type and data. */
export type Stamp = Pick<Entry, 'id' | 'at' | 'adds'>;

/** Something to do to a journal. It gives the journal with one more entry, or a refusal. */
export type Action = (journal: Journal, stamp: Stamp) => Result<Journal>;

/** An entry's data, or a function that decides it from the state at the moment of writing. */
export type Decision<T> = T | ((state: Chronicle) => T);

/** Data as it will be read back from storage, if its type would accept it. */
function checked({ sets }: Engine, type: EntryType, state: Chronicle, id: string, decided: unknown): Result<unknown> {
  const read = v.safeParse(type.schema, JSON.parse(JSON.stringify(decided)));
  if (!read.success) {
    const [issue] = read.issues;
    return refuse('invalid', `That cannot be recorded (${v.getDotPath(issue) ?? type.type}): ${issue.message}.`);
  }
  const refusal = type.check?.(state, read.output, { id, sets });
  return refusal ? refuse('refused', refusal) : ok(read.output);
}

export const actionOf =
  <T>(type: EntryType<T>, decision: Decision<NoInfer<T>>): Action =>
  (journal, stamp) => {
    const taken = namesTaken(journal.state, stamp.adds ?? []);
    if (taken) return refuse('same-name', taken);
    const state = produce(atTime(journal.state, steadyTime(journal.state, stamp.at)), (draft: Chronicle) => {
      for (const newcomer of stamp.adds ?? []) addPerson(draft, journal.engine.sets, newcomer);
    });
    const decided = typeof decision === 'function' ? (decision as (state: Chronicle) => T)(state) : decision;
    const data = checked(journal.engine, type, state, stamp.id, decided);
    if (!data.ok) return data;

    const entry: Entry = { ...stamp, type: type.type, data: data.value };
    const after = extend(journal, [entry]);
    const noEffect = after.noEffect.get(journal.entries.length);
    if (noEffect) return refuse('no-effect', noEffect);
    const twin = isAmendment(entry) && (voidedBy(entry) ?? 'log') === 'log' && sharedName(after.state);
    if (twin) return refuse('same-name', `Two people would then be called ${twin}. Rename one first.`);
    const live = scenesToRun(after.state);
    return ok(live.join() === after.state.time.live.join() ? after : extend(journal, [{ ...entry, live }]));
  };

/** The same action, with people who join the roster in its entry. */
export const withNewcomers = (adds: Newcomer[], action: Action): Action =>
  adds.length === 0 ? action : (journal, stamp) => action(journal, { ...stamp, adds });

const voidedBy = (entry: Entry) => (isOfType(entry, voidEntry) ? entry.data.by : undefined);
const isAction = (engine: Engine, entry: Entry): boolean =>
  !typeOf(engine, entry).automatic && (voidedBy(entry) ?? 'log') === 'log';

/** The chronicle's latest action that still stands. */
export const toUndo = ({ engine, entries, amendments }: Journal): Entry | undefined =>
  entries.findLast((entry) => isAction(engine, entry) && !amendments.voids.has(entry.id));

/** The latest undo that still stands, if no action has come since. */
export function toRedo({ engine, entries, amendments }: Journal): Entry | undefined {
  const last = entries.findLast(
    (entry) => isAction(engine, entry) || (voidedBy(entry) === 'undo' && !amendments.voids.has(entry.id)),
  );
  return last && !isAction(engine, last) ? last : undefined;
}

const voiding =
  (by: 'undo' | 'redo' | 'log', pick: (journal: Journal) => Entry | undefined, otherwise: string): Action =>
  (journal, stamp) => {
    const target = pick(journal);
    return target ? actionOf(voidEntry, { target: target.id, by })(journal, stamp) : refuse('no-target', otherwise);
  };

export const undo = voiding('undo', toUndo, 'There is nothing to undo.');
export const redo = voiding('redo', toRedo, 'There is nothing to redo.');

/** A void is taken back by restoring what it voided. */
export const canVoid = (journal: Journal, entry: Entry): boolean =>
  typeOf(journal.engine, entry).automatic !== 'fixed' && !voidedBy(entry) && !journal.amendments.voids.has(entry.id);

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
  const type = typeOf(journal.engine, entry);
  return type.correction?.(dataOf(journal, entry), journal.engine.sets) ?? type.schema;
}

export const correctById =
  (id: string, replacement: unknown): Action =>
  (journal, stamp) => {
    const entry = entryWithId(journal, id);
    if (!entry || !canCorrect(journal, entry)) return refuse('no-target', 'That entry cannot be corrected.');
    const data = checked(journal.engine, typeOf(journal.engine, entry), journal.state, id, replacement);
    return data.ok ? actionOf(correctEntry, { target: id, data: data.value })(journal, stamp) : data;
  };
