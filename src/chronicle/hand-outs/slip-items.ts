// All that could go on someone's slip: what they carry, the wards that they hung, and what ended while they were away.
import { isOfType } from '@/chronicle/log/amendments';
import { fold, type Checkpoint } from '@/chronicle/log/fold';
import { foundBy, type Journal } from '@/chronicle/log/journal';
import { checkInNight, lastNightOf } from '@/chronicle/people/check-in';
import { ELSEWHERE, type Chronicle } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { secondsUntil } from '@/chronicle/time/clock';
import { endNight } from '@/chronicle/time/time-entries';
import { isOnSlip, type Markable } from './slip-marks';

export interface SlipItem extends Markable {
  kind: 'carried' | 'hung' | 'ended';
  running: Running;
}

type NightEnd = Checkpoint & { running: Running[] };
/** A log's amendments are made anew whenever its past changes. */
const nightEnds = new WeakMap<Journal['amendments'], Map<number, NightEnd>>();

/** What was running as a night ended. */
function leftFrom(journal: Journal, night: number): Running[] {
  const { entries, amendments, noEffect, checkpoints, engine } = journal;
  const known = nightEnds.get(amendments) ?? new Map<number, NightEnd>();
  const kept = known.get(night);
  if (kept) return kept.running;
  let ended = 0;
  const place = entries.findIndex(
    (entry, at) =>
      isOfType(entry, endNight) && !amendments.voids.has(entry.id) && !noEffect.has(at) && ++ended === night,
  );
  const from = [...checkpoints, ...known.values()]
    .sort((a, b) => a.length - b.length)
    .findLast(({ length }) => length <= place);
  if (!from) return [];
  const end = fold(journal, from, place + 1, foundBy(from, journal));
  const { running } = agendaOf(end.state, engine.sets);
  nightEnds.set(amendments, known.set(night, { ...end, running }));
  return running;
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

/** `running` is the agenda of `state`, which may be a little later than the journal's own. */
export function slipItems(journal: Journal, state: Chronicle, running: readonly Running[]): SlipItem[] {
  const stillRunning = new Set(running.map(({ id }) => id));
  // Whoever has never been checked in is taken to have come last time.
  const lastNight = (person: string) => lastNightOf(state, person) ?? checkInNight(state) - 1;
  const nights = new Set(Object.keys(state.people).map(lastNight));
  const ended = [...nights]
    .sort((a, b) => a - b)
    .flatMap((night) =>
      (night > 0 ? leftFrom(journal, night) : [])
        .filter(({ id, sumsUp }) => !stillRunning.has(id) && !sumsUp)
        .flatMap((each) => itemsOf(state, each))
        .filter(({ reader }) => state.people[reader] && lastNight(reader) === night)
        .map((item): SlipItem => {
          const { trigger, ends } = item.running;
          // A ward's expiry is on its card, but that it was fired or taken down may be a secret.
          const expired = typeof ends !== 'string' && ends.scene === ELSEWHERE && secondsUntil(state, ends) <= 0;
          const sure = isOnSlip(state, item) && (trigger === undefined || expired);
          return { ...item, kind: 'ended', thing: `${item.thing} ended`, sure };
        }),
    );
  return [...running.flatMap((each) => itemsOf(state, each)), ...ended];
}
