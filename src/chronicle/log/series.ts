// Steps such as skips and turns, which two devices may each take from the same point. Each names the last that it saw.
import { typeOf } from '@/chronicle/engine';
import { alike, RECEIPT } from '@/chronicle/plain';
import type { Loss } from './amendments';
import { dataOf, type AmendedSet } from './data';
import type { Entry } from './entry';
import { placeOf } from './entry-set';

/** What the fold has found so far, by place in the log. */
export interface Findings {
  readonly losses: Map<number, Loss>;
  /** For a step that equals an earlier one from the same point, that one's id. Both lead to one point, void or not. */
  readonly points: Map<number, string>;
}

/** The last step of a series that was recorded, and the last that counted. */
export interface SeriesEnd {
  readonly recorded: string;
  readonly counted?: string;
}

const TWIN = 'Another device did the same, and it counts once.';

/** Whether two entries did the same thing. */
export const didAlike = (log: AmendedSet, a: Entry, b: Entry): boolean =>
  a.type === b.type && (alike(a.data, b.data, RECEIPT) || alike(dataOf(log, a), dataOf(log, b), RECEIPT));

/** Why a step does not count, if another device took one from the same point first. */
export function contest(log: AmendedSet, found: Findings, place: number, series: string, end: SeriesEnd) {
  const { engine, entries, amendments } = log;
  const entry = entries[place];
  if (!entry?.device) return undefined;
  const pointOf = ({ after }: Entry) =>
    after && found.points.size > 0 ? (found.points.get(placeOf(log, after) ?? -1) ?? after) : after;
  const point = pointOf(entry);
  if (point === end.recorded) return undefined;

  const others: { other: Entry; loss?: Loss }[] = [];
  for (let index = point ? (placeOf(log, point) ?? place) + 1 : 0; index < place; index++) {
    const other = entries[index];
    const type = other?.device ? typeOf(engine, other) : undefined;
    if (!other || !type?.series || type.series(dataOf(log, other)) !== series || pointOf(other) !== point) continue;
    others.push({ other, loss: found.losses.get(index) });
  }
  const equal = others.find(({ other }) => didAlike(log, other, entry));
  if (equal) found.points.set(place, equal.other.id);

  // Two presses on one device are two steps, so no step takes the place of both.
  const taken = others.flatMap(({ other, loss }) => (other.device === entry.device && loss?.to) || []);
  const rivals = others
    .filter(({ other, loss }) => (!loss || loss.inPart) && !amendments.voids.has(other.id))
    .flatMap(({ other }) => (other.device === entry.device || taken.includes(other.id) ? [] : other));
  const twin = rivals.find((other) => didAlike(log, other, entry));
  if (twin) return { reason: TWIN, to: twin.id, twin: true };
  return rivals[0] && { reason: 'Another device went on from the same point first.', to: rivals[0].id };
}
