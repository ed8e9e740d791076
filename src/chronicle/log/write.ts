// Turns what the ST does into the next entry. The store, the sample night and the tests all write through here.
import { produce } from 'immer';
import * as v from 'valibot';
import { leavesOf } from '@/basics/leaves';
import { ok, refuse, type Result } from '@/basics/problem';
import { newClashes } from '@/chronicle/clashes/clashes';
import { twinsOf } from '@/chronicle/clashes/verdict';
import { typeOf, type Engine } from '@/chronicle/engine';
import { sharedName } from '@/chronicle/namesakes';
import { addPerson, namesTaken, type Newcomer } from '@/chronicle/people/newcomers';
import { samePerson } from '@/chronicle/people/same-person';
import type { Chronicle } from '@/chronicle/state';
import { atTime } from '@/chronicle/time/clock';
import { correctEntry, isAmendment, targetsOf, voidedBy, voidEntry } from './amendments';
import { changesBetween } from './corrections';
import { nameGivenBy } from './devices';
import { leaveClash, nameDevice } from './entries';
import { timesAfter, type Entry, type EntryType } from './entry';
import { dataOf, entryWithId, extend, type Journal } from './journal';
import { wrongPart } from './wrong-part';

/** What a device gives a new entry. `at` is in steady time, `wall` is its own clock, and `named` is its name. */
export type Stamp = Pick<Entry, 'id' | 'at' | 'wall' | 'named' | 'adds'>;

/** Something to do to a journal. It gives the journal with one more entry, which is its last, or a refusal. */
export type Action = (journal: Journal, stamp: Stamp) => Result<Journal>;

/** An entry's data, or a function that decides it from the state at the moment of writing. */
export type Decision<T> = T | ((state: Chronicle) => T);

/** Data as it will be read back from storage, if its type would accept it. */
function checked({ sets }: Engine, type: EntryType, state: Chronicle, id: string, decided: unknown): Result<unknown> {
  const data: unknown = JSON.parse(JSON.stringify(decided));
  const read = v.safeParse(type.schema, data);
  if (!read.success) return refuse('invalid', `That cannot be recorded: ${wrongPart(type.schema, data)}.`);
  const refusal = type.check?.(state, read.output, { id, sets });
  return refusal ? refuse('refused', refusal) : ok(read.output);
}

function entryOf(journal: Journal, { id, at, wall = at, named, adds }: Stamp, type: EntryType, data: unknown): Entry {
  const { device, entries, checkpoints } = journal;
  const series = device && type.series?.(data);
  const after = series ? checkpoints.at(-1)?.series.get(series)?.counted : undefined;
  return {
    id,
    ...timesAfter(entries.at(-1), at, wall),
    ...(device && { device }),
    ...(device && named && named !== nameGivenBy(journal, device) && { named }),
    type: type.type,
    data,
    ...(adds && { adds }),
    ...(after && { after }),
  };
}

const isAction = (engine: Engine, entry: Entry): boolean =>
  !typeOf(engine, entry).automatic && (voidedBy(entry) ?? 'log') === 'log';

/**
 * The journal with an entry, which accepts the clashes that its preview would list. Undo, Redo and Skein's own entries
 * have no preview, and a void of "Leave it" is meant to bring its clashes back.
 */
function recorded(journal: Journal, entry: Entry): Result<Journal> {
  const after = extend(journal, [entry]);
  if (after.entries.length === journal.entries.length) return refuse('same-id', 'That is recorded already.');
  const noEffect = after.noEffect.get(journal.entries.length);
  if (noEffect) return refuse('no-effect', noEffect);
  const amends = entryWithId(journal, targetsOf(entry)[0] ?? '')?.type;
  if (!isAction(journal.engine, entry) || amends === leaveClash.type) return ok(after);
  const twice = amends !== samePerson.type && sharedName(journal.state, after.state);
  if (twice) return refuse('same-name', `Two people would then be called ${twice}. Rename one first.`);
  const accepts = newClashes(journal, after).map(({ id }) => id);
  return ok(accepts.length > 0 ? extend(journal, [{ ...entry, accepts }]) : after);
}

export const actionOf =
  <T>(type: EntryType<T>, decision: Decision<NoInfer<T>>): Action =>
  (journal, stamp) => {
    const taken = namesTaken(journal.state, stamp.adds ?? []);
    if (taken) return refuse('same-name', taken);
    const state = produce(atTime(journal.state, stamp.at), (draft: Chronicle) => {
      for (const newcomer of stamp.adds ?? []) addPerson(draft, journal.engine.sets, newcomer);
    });
    const decided = typeof decision === 'function' ? (decision as (state: Chronicle) => T)(state) : decision;
    const data = checked(
      journal.engine,
      type,
      state,
      stamp.id,
      type.complete?.(decided, state, journal.engine.sets) ?? decided,
    );
    return data.ok ? recorded(journal, entryOf(journal, stamp, type, data.value)) : data;
  };

/** The same action, with people who join the roster in its entry. */
export const withNewcomers = (adds: Newcomer[], action: Action): Action =>
  adds.length === 0 ? action : (journal, stamp) => action(journal, { ...stamp, adds });

export const renameDevice =
  (name: string): Action =>
  (journal, stamp) =>
    actionOf(nameDevice, { name })(journal, { ...stamp, named: name });

const isOwn = ({ device }: Journal, entry: Entry): boolean => entry.device === device || entry.device === undefined;
const stands = ({ amendments }: Journal, { id }: Entry): boolean => !amendments.voids.has(id);

/** The latest action that still stands, of this device's and those that are anyone's. */
export const toUndo = (journal: Journal): Entry | undefined =>
  journal.entries.findLast(
    (entry) => isOwn(journal, entry) && isAction(journal.engine, entry) && stands(journal, entry),
  );

/** This device's latest undo that still stands, if it has taken no action since. */
export function toRedo(journal: Journal): Entry | undefined {
  const last = journal.entries.findLast(
    (entry) =>
      isOwn(journal, entry) &&
      (isAction(journal.engine, entry) || (voidedBy(entry) === 'undo' && stands(journal, entry))),
  );
  return last && !isAction(journal.engine, last) ? last : undefined;
}

/** `pick` gives the ids of the entries to void, the main one first. */
const voiding =
  (by: 'undo' | 'redo' | 'log', pick: (journal: Journal) => string[], otherwise: string): Action =>
  (journal, stamp) => {
    const [target, ...also] = new Set(pick(journal));
    if (!target) return refuse('no-target', otherwise);
    return actionOf(voidEntry, { target, ...(also.length > 0 && { also }), by })(journal, stamp);
  };

const withTwins = (journal: Journal, entry: Entry | undefined): string[] =>
  entry ? [entry.id, ...twinsOf(journal, entry)] : [];

const voidsAgainst = (journal: Journal, id: string | undefined): string[] =>
  journal.amendments.notable.revisions.flatMap((entry) =>
    id && voidedBy(entry) && stands(journal, entry) && targetsOf(entry).includes(id) ? entry.id : [],
  );

export const undo = voiding('undo', (journal) => withTwins(journal, toUndo(journal)), 'There is nothing to undo.');

export const redo = voiding(
  'redo',
  (journal) => {
    const undone = toRedo(journal);
    return undone ? [undone.id, ...voidsAgainst(journal, targetsOf(undone)[0])] : [];
  },
  'There is nothing to redo.',
);

/** A void is taken back by restoring what it voided. */
export const canVoid = (journal: Journal, entry: Entry): boolean =>
  typeOf(journal.engine, entry).automatic !== 'fixed' && !voidedBy(entry) && stands(journal, entry);

export const voidById = (id: string): Action =>
  voiding(
    'log',
    (journal) => {
      const entry = entryWithId(journal, id);
      return entry && canVoid(journal, entry) ? withTwins(journal, entry) : [];
    },
    'That entry cannot be voided, or is void already.',
  );

export const canRestore = (journal: Journal, entry: Entry): boolean => !voidedBy(entry) && !stands(journal, entry);

export const restoreById = (id: string): Action =>
  voiding('log', (journal) => voidsAgainst(journal, id), 'That entry is not void.');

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
    const [type, present] = [typeOf(journal.engine, entry), dataOf(journal, entry)];
    const data = checked(journal.engine, type, journal.state, id, replacement);
    if (!data.ok) return data;
    const fields = new Set(leavesOf(correctionSchema(journal, entry), present).map(({ path }) => path.join()));
    const changes = changesBetween(v.parse(type.schema, present), data.value, (path) => fields.has(path.join()));
    return actionOf(correctEntry, { target: id, changes })(journal, stamp);
  };
