import { counted } from '@/basics/words';
import { onPerson, type Chronicle } from '@/chronicle/state';
import type { Agenda } from '@/chronicle/time/agenda';
import { momentOf, timeOf } from '@/chronicle/time/clock';
import type { Plan } from './fields';

export const RITUAL_DONE = 'concert-ritual-done';

declare module '@/chronicle/time/agenda' {
  interface DueSubjects {
    [RITUAL_DONE]: { ritual: string };
  }
}

/** A concert whose tests are still to be made. */
export interface Ritual extends Plan {
  id: string;
  leader: string;
  seconds: number;
  /** On the leader's clock. */
  ends: number;
}

declare module '@/chronicle/state' {
  interface RuleSetStates {
    concerts: Record<string, Ritual>;
  }
}

export const ritualsOf = (state: Chronicle): Ritual[] => Object.values(state.sets.concerts);

export const isRitualDone = (state: Chronicle, { leader, ends }: Ritual): boolean =>
  ends <= timeOf(state, onPerson(leader));

export const ritualEnd = (state: Chronicle, { leader, ends }: Ritual) => momentOf(state, onPerson(leader), ends);

export const companyInWords = ({ kind, others, acolytes }: Pick<Plan, 'kind' | 'others' | 'acolytes'>): string =>
  [others.length && counted(others.length, kind.slice(0, -1)), acolytes && counted(acolytes, 'acolyte')]
    .filter(Boolean)
    .join(' and ') || 'no help';

export function ritualAgenda(state: Chronicle): Agenda {
  const { running, due, next }: Agenda = { running: [], due: [], next: [] };
  for (const ritual of ritualsOf(state)) {
    const { id, label, leader, seconds } = ritual;
    const at = ritualEnd(state, ritual);
    const title = `${state.people[leader]?.name}: the ritual for ${label}`;
    const note = `With ${companyInWords(ritual)}`;
    const bearer = onPerson(leader);
    if (isRitualDone(state, ritual)) {
      due.push({
        id,
        kind: RITUAL_DONE,
        about: { ritual: id },
        on: bearer,
        title: `${title} is done`,
        detail: note,
        since: at,
      });
    } else {
      running.push({
        id,
        label: `Ritual for ${label}`,
        note,
        bearer,
        by: leader,
        ends: at,
        length: seconds,
        route: 'challenges?view=concert',
        known: true,
      });
      next.push({ id, title: `${title} ends`, at });
    }
  }
  return { running, due, next };
}
