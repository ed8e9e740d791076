import { lastResult, remembered } from '@/basics/remembered';
import { counted } from '@/basics/words';
import { valuesOf } from '@/chronicle/plain';
import { bearerOf, ELSEWHERE, type Bearer, type Chronicle } from '@/chronicle/state';
import type { Agenda, Running } from '@/chronicle/time/agenda';
import { isLive, momentOf, secondsUntil } from '@/chronicle/time/clock';
import { triggersInWords } from '@/rule-sets/hung-spells/rules/triggers';
import { clashesAmong } from './crowding';
import {
  bearerOfSpell,
  cardNumber,
  decayOf,
  preparerOf,
  spellTitle,
  armedSpells,
  whereabouts,
  type HungSpell,
} from './spell';

export const ROLL_DUE = 'hanging-roll';
export const DECAYED = 'hanging-decayed';

declare module '@/chronicle/time/agenda' {
  interface DueSubjects {
    [ROLL_DUE]: { spell: string; route: string };
    [DECAYED]: { spell: string; route: string };
  }
}
export const HUNG_SPELLS = 'hung-spells';

/** The route that opens one spell. */
export const spellRoute = (spell: HungSpell): string => `${HUNG_SPELLS}?spell=${cardNumber(spell)}`;

export const rollId = (spell: string): string => `${spell}.roll`;

const armedOn = remembered(
  (spell: HungSpell, kind: Bearer['kind'], id: string, scene?: string, at: number = 0): Running => ({
    id: spell.id,
    label: spellTitle(spell),
    note: spell.anchor,
    by: spell.caster,
    bearer: { kind, id },
    trigger: triggersInWords(spell.triggers),
    room: id === ELSEWHERE ? spell.place : undefined,
    ends: scene ? { scene, at } : spell.decays === 'scene' ? 'until the scene ends' : 'until it fires',
    route: spellRoute(spell),
    quiet: true,
    known: spell.carrier !== undefined && !spell.planted,
  }),
);

/** An armed spell, as the rest of Skein sees it. */
export function asWard(state: Chronicle, spell: HungSpell): Running {
  const { kind, id } = bearerOfSpell(state, spell);
  const decay = decayOf(state, spell);
  return armedOn(spell, kind, id, decay?.scene, decay?.at);
}

/** Those that a clock will bring to something. */
const timedAmong = remembered((waiting: Record<string, HungSpell>) =>
  valuesOf(waiting).filter((spell) => spell.preparation ?? typeof spell.decays === 'number'),
);

const lastWards = lastResult<Running[]>();

/** The armed spells, and those that are too close. Time changes them only by which have `decayed`. */
function wardsOf(state: Chronicle, decayed: string): Running[] {
  const rooms = JSON.stringify(valuesOf(state.scenes).map(({ id, name }) => [id, name]));
  return lastWards([state.sets.hanging.waiting, state.people, rooms, decayed], () => {
    const armed = armedSpells(state);
    const crowded = clashesAmong(state, armed).map(({ spells: [first], ...clash }) => ({
      ...clash,
      bearer: bearerOfSpell(state, first),
      ends: 'until parted',
      route: spellRoute(first),
      warning: true,
      sumsUp: true,
    }));
    return [...armed.map((spell) => asWard(state, spell)), ...crowded];
  });
}

export function hangingAgenda(state: Chronicle): Agenda {
  const { running, due, next }: Agenda = { running: [], due: [], next: [] };
  for (const spell of timedAmong(state.sets.hanging.waiting)) {
    const { id, preparation } = spell;
    if (preparation) {
      const [label, route] = [spellTitle(spell), spellRoute(spell)];
      const bearer = preparerOf(state, spell);
      const at = momentOf(state, bearer, preparation.ready);
      const roll = {
        id: rollId(id),
        title: `${spell.caster ? `${bearerOf(state, bearer)?.name}: roll` : 'Roll'} to hang ${label}`,
      };
      if (secondsUntil(state, at) > 0) {
        running.push({
          id,
          label: `Preparing ${label}`,
          note: isLive(state, at.scene) ? undefined : 'Its clock is not Live.',
          by: spell.caster,
          bearer,
          ends: at,
          length: preparation.seconds,
          route,
          known: true,
        });
        next.push({ ...roll, at });
      } else {
        const detail = `${counted(preparation.dice, 'die', 'dice')} at difficulty ${spell.difficulty}`;
        due.push({ ...roll, kind: ROLL_DUE, about: { spell: id, route }, on: bearer, detail, since: at });
      }
      continue;
    }

    const at = decayOf(state, spell);
    if (at && secondsUntil(state, at) <= 0) {
      const detail = whereabouts(state, spell);
      due.push({
        id,
        kind: DECAYED,
        about: { spell: id, route: spellRoute(spell) },
        on: bearerOfSpell(state, spell),
        title: `${spellTitle(spell)} has decayed`,
        detail,
        since: at,
      });
      continue;
    }
    if (at) next.push({ id, title: `${spellTitle(spell)} decays`, at });
  }
  const decayed = due.flatMap(({ kind, id }) => (kind === DECAYED ? id : [])).join();
  return { running: running.concat(wardsOf(state, decayed)), due, next };
}
