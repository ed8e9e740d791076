import * as v from 'valibot';
import { duration, flag } from '@/basics/fields';
import { counted } from '@/basics/words';
import { onPerson, type Bearer, type Chronicle } from '@/chronicle/state';
import type { Agenda } from '@/chronicle/time/agenda';
import { momentOf, secondsUntil } from '@/chronicle/time/clock';
import { rolledSchema } from '@/rule-sets/ascension/rules/d10';
import { advanced, disrupted, UNBEGUN, type Progress } from '@/rule-sets/dusk/rules/going-on';
import type { Plan } from '@/rule-sets/dusk/rules/plan';

/** One Arete roll, with what it was read against. */
export const areteRoll = v.object({
  ...rolledSchema.entries,
  difficulty: v.number(),
  threshold: v.number(),
  willpower: v.boolean(),
  quintessence: v.optional(v.number()),
  harder: flag('Took the penalty for going on'),
  saved: flag('Botch saved'),
  /** The seconds that a save takes. */
  turn: v.optional(v.number()),
});
export type AreteRoll = v.InferOutput<typeof areteRoll>;

/** What the ST set at earlier rolls: how far they moved each term, and how long the Effect is to last. */
export const callsSchema = v.object({
  difficulty: v.number(),
  threshold: v.number(),
  lasts: v.optional(duration('Lasts')),
});

/** An Effect that is still being cast, planned or not. */
export interface Ritual {
  id: string;
  name: string;
  mage: string;
  /** Who or what will carry the Effect, if not the targets or the mage. */
  on?: Bearer;
  targets?: string[];
  calls?: v.InferOutput<typeof callsSchema>;
  plan: Plan;
  required: number;
  rolls: AreteRoll[];
  /** Outside disruption has botched it. */
  broken: boolean;
  /** When it began, and when it was last rolled, on the mage's clock. */
  began: number;
  rolled: number;
}

declare module '@/chronicle/state' {
  interface RuleSetStates {
    duskRituals: Record<string, Ritual>;
  }
}

export const RITUAL_DUE = 'dusk-ritual';

declare module '@/chronicle/time/agenda' {
  interface DueSubjects {
    [RITUAL_DUE]: { ritual: string };
  }
}

export const openRituals = (state: Chronicle): Ritual[] => Object.values(state.sets.duskRituals);

export function progressOf({ rolls, broken }: Ritual): Progress {
  const progress = rolls.reduce(advanced, UNBEGUN);
  return broken ? disrupted(progress) : progress;
}

export function ritualInWords(ritual: Ritual): string {
  const { stored, rolls, botched } = progressOf(ritual);
  return botched ? 'Botched' : `${stored} of ${ritual.required} successes after ${counted(rolls, 'roll')}`;
}

export const ritualRoute = (id: string): string => `dusk?ritual=${id}`;

export function ritualAgenda(state: Chronicle): Agenda {
  const { running, due, next }: Agenda = { running: [], due: [], next: [] };
  for (const ritual of openRituals(state)) {
    const { id, name, mage, plan, rolled } = ritual;
    const [bearer, detail, { botched }] = [onPerson(mage), ritualInWords(ritual), progressOf(ritual)];
    const last = ritual.rolls.at(-1);
    const saving = last?.botch && last.saved ? last.turn : undefined;
    const wait = botched ? 0 : (plan.interval ?? 0) + (saving ?? 0) || undefined;
    const at = momentOf(state, bearer, rolled + (wait ?? 0));
    const waiting = secondsUntil(state, at) > 0;
    const title = `${state.people[mage]?.name}: ${botched ? 'Paradox' : 'roll'} for ${name}`;
    const timer = waiting ? { ends: at, length: wait } : { ends: 'being cast' };
    running.push({ id, label: name, note: detail, bearer, by: mage, route: ritualRoute(id), known: true, ...timer });
    if (waiting) next.push({ id, title, at });
    else if (wait !== undefined)
      due.push({ id, kind: RITUAL_DUE, about: { ritual: id }, on: bearer, title, detail, since: at });
  }
  return { running, due, next };
}
