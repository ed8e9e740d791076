// All that could go on someone's slip: what they carry, the wards that they hung, and what ended while they were away.
import { alphabetical } from '@/basics/words';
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
  /** A ward that is spent, though its caster has not been told. */
  spent?: boolean;
}

type NightEnd = Checkpoint & { items: SlipItem[] };
/** A log's amendments are made anew whenever its past changes. */
const nightEnds = new WeakMap<Journal['amendments'], Map<number, NightEnd>>();

/** What could have gone on a slip as a night ended. */
function leftFrom(journal: Journal, night: number): SlipItem[] {
  const { entries, amendments, noEffect, checkpoints, engine } = journal;
  const known = nightEnds.get(amendments) ?? new Map<number, NightEnd>();
  const kept = known.get(night);
  if (kept) return kept.items;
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
  const items = [...running.flatMap((each) => itemsOf(end.state, each)), ...spentUntold(journal, end.state)];
  nightEnds.set(amendments, known.set(night, { ...end, items }));
  return items;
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

/** A ward that dropped off its caster's slip would tell them that someone met it. So it stays until the ST says. */
const spentUntold = ({ engine }: Journal, state: Chronicle): SlipItem[] =>
  engine.sets
    .flatMap(({ wards }) => wards?.unmet(state) ?? [])
    .flatMap((ward) => itemsOf(state, ward))
    .filter((item) => item.kind === 'hung' && !isOnSlip(state, endOf(item)))
    .map((item) => ({ ...item, spent: true }));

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
        .filter(({ running: { id, sumsUp } }) => !stillRunning.has(id) && !sumsUp)
        .filter(({ reader }) => state.people[reader] && lastNight(reader) === night)
        .map((item): SlipItem => {
          const { trigger, ends } = item.running;
          // A ward's expiry is on its card, but that it was fired or taken down may be a secret.
          const expired = typeof ends !== 'string' && ends.scene === ELSEWHERE && secondsUntil(state, ends) <= 0;
          const sure = isOnSlip(state, item) && (trigger === undefined || expired);
          return { ...endOf(item), sure };
        }),
    );
  // By label, so that a ward's place in the list says nothing of its fate.
  const wards = (items: SlipItem[]) => items.sort((a, b) => alphabetical(a.label, b.label));
  const own = running.flatMap((each) => itemsOf(state, each));
  return [
    ...own.filter(({ kind }) => kind === 'carried'),
    ...wards([...own.filter(({ kind }) => kind === 'hung'), ...spentUntold(journal, state)]),
    ...wards(ended.filter(({ running: { trigger } }) => trigger !== undefined)),
    ...ended.filter(({ running: { trigger } }) => trigger === undefined),
  ];
}
