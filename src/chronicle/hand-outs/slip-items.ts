// All that could go on someone's slip: what they carry, the wards that they hung, and what ended while they were away.
import { grouped } from '@/basics/grouped';
import { finished, type Steps } from '@/basics/steps';
import { alphabetical } from '@/basics/words';
import { isOfType } from '@/chronicle/log/amendments';
import { filerFrom } from '@/chronicle/log/fold';
import { foundBy, placeOf, type Journal } from '@/chronicle/log/journal';
import type { Setting } from '@/chronicle/log/settings';
import { checkInNight, lastNightOf } from '@/chronicle/people/check-in';
import { copy } from '@/chronicle/plain';
import { ELSEWHERE, type Chronicle } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { sceneTime } from '@/chronicle/time/clock';
import { endNight } from '@/chronicle/time/time-entries';
import { isOnSlip, markOn, type Markable } from './slip-marks';

export interface SlipItem extends Markable {
  kind: 'carried' | 'hung' | 'ended';
  running: Running;
  /** A ward that is spent, though its reader has not been told. */
  spent?: boolean;
}

/** By reader. An entry's setting is made anew whenever the log up to there changes, so a night's end is known by it. */
const leftAt = new WeakMap<Setting, Map<string, SlipItem[]>>();

const ENTRIES_A_STEP = 400;

/** The nights that were someone's last, by the place of the entry that ended each. */
function lastNights(journal: Journal, state: Chronicle) {
  const { switches, amendments, noEffect, settings } = journal;
  // Whoever has never been checked in is taken to have come last time.
  const readersOf = grouped(
    Object.keys(state.people),
    (person) => lastNightOf(state, person) ?? checkInNight(state) - 1,
  );
  const nights: { place: number; readers: readonly string[]; left: Map<string, SlipItem[]> }[] = [];
  let ended = 0;
  for (const entry of switches.entries) {
    const place = isOfType(entry, endNight) && !amendments.voids.has(entry.id) ? placeOf(journal, entry.id) : undefined;
    if (place === undefined || noEffect.has(place)) continue;
    const [readers, setting] = [readersOf.get(++ended), settings.of[place]];
    if (!readers || !setting) continue;
    const left = leftAt.get(setting) ?? new Map<string, SlipItem[]>();
    leftAt.set(setting, left);
    nights.push({ place, readers, left });
  }
  const unknown = nights.filter(({ readers, left }) => !readers.every((id) => left.has(id)));
  const from = journal.checkpoints.findLast(({ length }) => length <= (unknown[0]?.place ?? -1));
  return { nights, unknown, from };
}

type LastNights = ReturnType<typeof lastNights>;

/** Finds what could have gone on each night's readers' slips as it ended. One replay passes all those not yet known. */
function* replay(journal: Journal, { unknown, from }: LastNights): Steps<void> {
  if (!from) return;
  const state = copy(from.state);
  const fileUpTo = filerFrom(journal, from, state, foundBy(from, journal));
  let filed = from.length;
  for (const { place, readers, left } of unknown) {
    while (filed <= place) {
      filed = Math.min(filed + ENTRIES_A_STEP, place + 1);
      fileUpTo(filed);
      yield filed / journal.entries.length;
    }
    const own = agendaOf(state, journal.engine.sets).running.flatMap((each) => itemsOf(state, each));
    const items = grouped([...own, ...spentUntold(journal, state)], ({ reader }) => reader);
    for (const reader of readers) left.set(reader, copy(items.get(reader) ?? []));
  }
}

/** Does ahead of time what is slow in `slipItems`. */
export const lookBack = (journal: Journal, state: Chronicle): Steps<void> =>
  replay(journal, lastNights(journal, state));

/** Whether `lookBack` has more than one step's entries to replay. */
export function mustLookFar(journal: Journal, state: Chronicle): boolean {
  const { unknown, from } = lastNights(journal, state);
  return from !== undefined && (unknown.at(-1)?.place ?? 0) - from.length > ENTRIES_A_STEP;
}

function itemsOf(state: Chronicle, running: Running): SlipItem[] {
  const { id, label, bearer, by, trigger } = running;
  const sure = Boolean(running.public || running.known);
  const carried: SlipItem[] =
    bearer.kind === 'person' ? [{ kind: 'carried', reader: bearer.id, thing: id, label, sure, running }] : [];
  // Its caster knows that they hung it, and learns nothing here of where it is.
  const own = trigger !== undefined && by !== undefined && state.people[by] && !(by === bearer.id && sure);
  return own ? [...carried, { kind: 'hung', reader: by, thing: `${id} hung`, label, sure: true, running }] : carried;
}

const endOf = (item: SlipItem): SlipItem => ({ ...item, kind: 'ended', thing: `${item.thing} ended`, sure: false });

/** A ward that dropped off someone's slip would tell them that someone met it. So it stays until the ST says. */
const spentUntold = ({ engine }: Journal, state: Chronicle): SlipItem[] =>
  engine.sets
    .flatMap(({ wards }) => wards?.unmet(state) ?? [])
    .flatMap(({ ward, hasFired }) =>
      // Its carrier was there when it fired, but need not have felt it taken down.
      itemsOf(state, ward).filter(
        (item) => item.kind === 'hung' || (!hasFired && (item.sure || markOn(state, item) !== undefined)),
      ),
    )
    .filter((item) => !isOnSlip(state, endOf(item)))
    .map((item) => ({ ...item, spent: true }));

/** `running` is the agenda of `state`, which may be a little later than the journal's own. */
export function slipItems(journal: Journal, state: Chronicle, running: readonly Running[]): SlipItem[] {
  const stillRunning = new Set(running.map(({ id }) => id));
  const last = lastNights(journal, state);
  finished(replay(journal, last));
  const ended = last.nights
    .flatMap(({ readers, left }) => readers.flatMap((reader) => left.get(reader) ?? []))
    .filter(({ running: { id, sumsUp } }) => !stillRunning.has(id) && !sumsUp)
    .map((item): SlipItem => {
      const { trigger, ends } = item.running;
      // A ward's expiry is on its card, but that it was fired or taken down may be a secret.
      const expired =
        typeof ends !== 'string' && ends.at <= sceneTime(state, state.scenes[ends.scene] ? ends.scene : ELSEWHERE);
      const sure = isOnSlip(state, item) && (trigger === undefined || expired);
      return { ...endOf(item), sure };
    });
  // By label, so that a ward's place in the list says nothing of its fate.
  const wards = (items: SlipItem[]) =>
    [...grouped(items, ({ reader }) => reader).values()].flatMap((theirs) =>
      theirs.sort((a, b) => alphabetical(a.label, b.label)),
    );
  const isWard = (item: SlipItem) => item.running.trigger !== undefined;
  const own = running.flatMap((each) => itemsOf(state, each));
  return [
    ...own.filter((item) => !isWard(item)),
    ...wards([...own.filter(isWard), ...spentUntold(journal, state)]),
    ...wards(ended.filter(isWard)),
    ...ended.filter((item) => !isWard(item)),
  ];
}
