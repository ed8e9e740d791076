// Who has come tonight. It changes only the order of lists and whose slip is printed: every timer runs regardless.
import * as v from 'valibot';
import { flag } from '@/basics/fields';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { idSchema, NO_PERSON } from '@/chronicle/references';
import type { RuleSetRecord } from '@/chronicle/rule-set-record';
import { ELSEWHERE, type Chronicle, type Person } from '@/chronicle/state';
import { isSleeper, player } from './traits';

declare module '@/chronicle/state' {
  interface RuleSetStates {
    /** By person, the numbers of the nights that they came to, in order. */
    nightsPresent: Record<string, number[]>;
  }
}

type Attended = Pick<Chronicle, 'night'> & { sets: Pick<Chronicle['sets'], 'nightsPresent'> };

/** Between nights, people arrive for the next. */
export const checkInNight = ({ night }: Pick<Chronicle, 'night'>): number => night.number + Number(night.ended);

export const isPresent = (state: Attended, person: string): boolean =>
  state.sets.nightsPresent[person]?.includes(checkInNight(state)) ?? false;

/** The latest night before this one that they came to. */
export const lastNightOf = (state: Attended, person: string): number | undefined =>
  state.sets.nightsPresent[person]?.findLast((night) => night < checkInNight(state));

/** Nobody is absent until somebody is checked in. Nor, ever, are the ST's own Sleepers and extras in a scene. */
export function absentees(state: Attended): (person: Person) => boolean {
  const { nightsPresent } = state.sets;
  if (!Object.keys(nightsPresent).some((id) => isPresent(state, id))) return () => false;
  const isPlayed = (person: Person) =>
    player.id in person.traits || person.id in nightsPresent || (person.scene === ELSEWHERE && !isSleeper(person));
  return (person) => isPlayed(person) && !isPresent(state, person.id);
}

/** The same people, in the same order but for the absent, who come last. */
export function absentLast(state: Attended, people: readonly Person[]): Person[] {
  const isAbsent = absentees(state);
  return [...people.filter((person) => !isAbsent(person)), ...people.filter(isAbsent)];
}

const ALREADY_SO = 'They are ticked that way already.';

export const checkIn = defineEntry({
  type: 'people.check-in',
  schema: v.object({ people: v.pipe(v.array(idSchema), v.nonEmpty()), present: flag('Present'), night: v.number() }),
  apply(state, { people, present, night }) {
    const { nightsPresent } = state.sets;
    const known = people.filter((id) => state.people[id]);
    const changed = known.filter((id) => (nightsPresent[id]?.includes(night) ?? false) !== present);
    if (changed.length === 0) return known.length > 0 ? ALREADY_SO : NO_PERSON;
    for (const id of changed) {
      const others = (nightsPresent[id] ?? []).filter((each) => each !== night);
      if (present || others.length > 0)
        nightsPresent[id] = [...others, ...(present ? [night] : [])].sort((a, b) => a - b);
      else delete nightsPresent[id];
    }
  },
  alreadySo: ALREADY_SO,
  describe: ({ people, present, night }, name) =>
    `${listed(people.map(name), 4)}: ${present ? 'checked in' : 'not here'} for night ${night}`,
});

export const attendance: RuleSetRecord = {
  id: 'check-in',
  title: 'Check-in',
  entries: [checkIn],
  initial: () => ({ nightsPresent: {} }),
  personChanged(state, before, after) {
    if (before && !after) delete state.sets.nightsPresent[before.id];
  },
};
