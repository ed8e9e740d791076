// Corrections, field by field.
import * as v from 'valibot';
import { withLeaf, type Path } from '@/basics/leaves';
import { typeOf } from '@/chronicle/engine';
import { alike } from '@/chronicle/plain';
import { isAmendment, type Change, type Loss } from './amendments';
import { inOrder, type Entry } from './entry';
import { entryWithId, type EntrySet } from './entry-set';

export type Correction = Entry & { data: { target: string; changes: Change[] } };

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

export const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce((part: unknown, key) => (isObject(part) ? Reflect.get(part, key) : undefined), data);

/** The least changes that make one piece of data of another. Whatever `isWhole` changes as one, such as a duration. */
export function changesBetween(was: unknown, value: unknown, isWhole: (path: Path) => boolean, path: Path = []) {
  if (alike(was, value)) return [];
  const sameShape = Array.isArray(was) ? Array.isArray(value) && was.length === value.length : !Array.isArray(value);
  if (!isObject(was) || !isObject(value) || !sameShape || isWhole(path)) return [{ path: [...path], was, value }];
  const keys = Array.isArray(was) ? [...was.keys()] : Object.keys({ ...was, ...value });
  return keys.flatMap((key): Change[] =>
    changesBetween(Reflect.get(was, key), Reflect.get(value, key), isWhole, [...path, key]),
  );
}

export const withChanges = (data: unknown, changes: readonly Change[]): unknown =>
  JSON.parse(JSON.stringify(changes.reduce((so, { path, value }) => withLeaf(so, path, value), data) ?? null));

/** What the corrections of one entry have come to so far. */
interface Corrected {
  data: unknown;
  /** The corrections that had some effect, in order. */
  by: Correction[];
  loss?: Loss;
}

const overlap = (a: Path, b: Path): boolean => a.every((key, depth) => depth >= b.length || key === b[depth]);

function correct(set: EntrySet, target: Entry, so: Corrected, correction: Correction): Corrected {
  /** Another device's correction of the same field, which this one had not seen. */
  const rivalFor = ({ path, was, value }: Change) => {
    const present = valueAt(so.data, path);
    if (!correction.device || alike(present, was) || alike(present, value)) return undefined;
    const last = so.by.findLast(({ data }) => data.changes.some((change) => overlap(change.path, path)));
    return last?.device === correction.device ? undefined : last;
  };
  const { changes } = correction.data;
  const free = changes.filter((change) => !rivalFor(change));
  const to = changes.map(rivalFor).find(Boolean)?.id;
  const loss = to ? { reason: 'That was corrected another way first.', inPart: free.length > 0, to } : undefined;
  if (loss && !loss.inPart) return { ...so, loss };
  const data = withChanges(so.data, free);
  return v.is(typeOf(set.engine, target).schema, data)
    ? { data, by: [...so.by, correction], loss }
    : { ...so, loss: { reason: 'It does not fit that entry.', to: so.by.at(-1)?.id } };
}

/** Checking corrected data is slow, and every amendment has all the corrections worked out again. */
const known = new WeakMap<Entry, { from: Corrected | Entry; result: Corrected }>();

/** What these corrections, in order, make of their targets; and those of them that lost their effect. */
export function correctionsOf(set: EntrySet, corrections: readonly Correction[], voids: ReadonlyMap<string, Entry>) {
  const corrected = new Map<string, Corrected>();
  const losses = new Map<string, Loss>();
  for (const correction of corrections) {
    const target = entryWithId(set, correction.data.target);
    if (!target || isAmendment(target) || inOrder(target, correction) >= 0) continue;
    const so = corrected.get(target.id);
    const from = so ?? target;
    const last = known.get(correction);
    const result =
      last?.from === from ? last.result : correct(set, target, so ?? { data: target.data, by: [] }, correction);
    known.set(correction, { from, result });
    corrected.set(target.id, result);
    const voider = voids.get(target.id);
    const unseen = voider && voider.device !== correction.device && inOrder(voider, correction) < 0;
    const loss = unseen ? { reason: 'That entry is void.', to: voider.id } : result.loss;
    if (loss) losses.set(correction.id, loss);
  }
  return { corrected, losses };
}
