import { produce } from 'immer';
import { typeOf } from '@/chronicle/engine';
import { addPerson, seat } from '@/chronicle/people/newcomers';
import { nameOnce } from '@/chronicle/people/same-person';
import { copy, isolatedCopy, rejoined } from '@/chronicle/plain';
import { NO_PERSON, NO_SCENE } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { runClocks, timeAt } from '@/chronicle/time/clock';
import type { Switches } from '@/chronicle/time/switches';
import { isAmendment, type Loss } from './amendments';
import { dataOf, type AmendedSet } from './data';
import { inOrder, type Entry, type Filing } from './entry';
import { joiningOf, newcomersOf } from './entry-set';
import { contest, type Findings, type SeriesEnd } from './series';
import { settingsWriter, type Noted } from './settings';

/** Past this many entries, changing a copy of the state is quicker than changing a draft of it. */
const LONG_REPLAY = 60;

export interface Checkpoint {
  /** How many entries are folded into `state`. */
  readonly length: number;
  readonly state: Chronicle;
  readonly series: ReadonlyMap<string, SeriesEnd>;
}

export interface Foldable extends AmendedSet {
  readonly switches: Switches;
}

/** Adds the people who join with an entry, or whom its correction names early. */
function addPeopleOf(log: Foldable, state: Chronicle, entry: Entry, data: unknown, lost: Filing['lost']): void {
  const { early, sameAs } = log.amendments;
  for (const newcomer of early.get(entry.id) ?? []) {
    const id = sameAs.get(newcomer.id) ?? newcomer.id;
    if (!state.people[id]) seat(state, isolatedCopy({ ...newcomer, id })).early = true;
  }
  for (const newcomer of newcomersOf(log.engine, entry, data)) {
    if (!state.scenes[newcomer.scene]) lost?.(NO_SCENE);
    addPerson(state, log.engine.sets, isolatedCopy(newcomer), sameAs.get(newcomer.id));
  }
}

/** Files an entry that stands, and says what it lost, if anything. */
function file(log: Foldable, state: Chronicle, entry: Entry, amended: unknown, rival?: Loss): Loss | undefined {
  const { engine, amendments, index } = log;
  if (isAmendment(entry)) return amendments.losses.get(entry.id);
  let inPart: string | undefined;
  const parts: (string | undefined)[] = [];
  const lost = (why: string, settlement?: string) => {
    inPart ??= why;
    parts.push(settlement);
  };
  addPeopleOf(log, state, entry, amended, lost);
  if (rival) return rival;
  const data = isolatedCopy(amended, (id) => {
    const joining = index.joinings.has(id) && !state.people[id] && joiningOf(log, id);
    if (joining && inOrder(joining, entry) < 0) lost(NO_PERSON, id);
  });
  if (amendments.sameAs.size > 0 && amended !== entry.data) nameOnce(data, new Set(amendments.sameAs.values()));
  const reason = typeOf(engine, entry).apply(state, data, { id: entry.id, sets: engine.sets, lost });
  return reason ? { reason } : inPart ? { reason: inPart, inPart: true, parts } : undefined;
}

type Found = Findings & { settings: Noted };

/** Files entries one at a time from a checkpoint on, into a copy or draft of its state, and adds to `found`. */
export function filerFrom(log: Foldable, from: Checkpoint, state: Chronicle, found: Found) {
  const { voids, breaks } = log.amendments;
  const inSetting = settingsWriter(log, state, found.settings);
  let ends: Map<string, SeriesEnd> | undefined;
  let ahead = breaks.filter(({ to }) => to > state.time.now);
  let next = from.length;

  function fileNext(entry: Entry): void {
    const [type, data, place] = [typeOf(log.engine, entry), dataOf(log, entry), next++];
    type.always?.(state, entry.data);
    state.time = timeAt(state, entry.at, ahead);
    if (ahead[0] && ahead[0].to <= state.time.now) ahead = ahead.slice(1);

    const series = type.series?.(data);
    const end = series === undefined ? undefined : (ends ?? from.series).get(series);
    const rival = series !== undefined && end ? contest(log, found, place, series, end) : undefined;
    const stands = !voids.has(entry.id);
    const loss = inSetting(entry, data, () => (stands ? file(log, state, entry, data, rival) : undefined));
    if (loss) found.losses.set(place, loss);
    if (series !== undefined) {
      const counted = stands && (!loss || loss.inPart) ? entry.id : end?.counted;
      (ends ??= new Map(from.series)).set(series, { recorded: entry.id, counted });
    }

    const live = log.switches.live.get(entry.id);
    if (live) runClocks(state, live);
  }
  /** Goes on until `length` entries are filed, and gives the ends of their series. */
  return (length: number): Checkpoint['series'] => {
    for (const entry of log.entries.slice(next, length)) fileNext(entry);
    return ends ?? from.series;
  };
}

/** Files the entries from a checkpoint up to `length`, and adds to `found`. */
export function fold(log: Foldable, from: Checkpoint, length: number, found: Found): Checkpoint {
  let { series } = from;
  const fileAll = (state: Chronicle): void => void (series = filerFrom(log, from, state, found)(length));
  const replayed = (state: Chronicle): Chronicle => {
    fileAll(state);
    return rejoined(state, from.state);
  };
  const state = length - from.length > LONG_REPLAY ? replayed(copy(from.state)) : produce(from.state, fileAll);
  return { length, state, series };
}
