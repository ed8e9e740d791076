// What the slips and the ST sheet both need: the chronicle at one moment, in words that stay true on paper.
import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { DAY, HOUR, MINUTE, secondsInWords } from '@/basics/duration';
import { specOf } from '@/basics/fields';
import { setsInUse, type Engine } from '@/chronicle/engine';
import { traitsOf } from '@/chronicle/people/traits';
import type { Chronicle, Person } from '@/chronicle/state';
import type { Running } from '@/chronicle/time/agenda';
import { clockFace, clockFaceWithSeconds, storyDate, storyDateAndTime } from '@/chronicle/time/calendar';
import { sceneTime, secondsUntil, type Moment } from '@/chronicle/time/clock';
import { useChronicle, useSkein } from '@/store/store';

/** The chronicle when the preview opened, brought up to date by each action and just before printing. */
export function usePrintedState(): Chronicle {
  const present = useChronicle();
  const [glimpse, setGlimpse] = useState(() => useSkein.getState().ticking);
  useEffect(() => {
    const refresh = () => flushSync(() => setGlimpse(useSkein.getState().ticking));
    window.addEventListener('beforeprint', refresh);
    return () => window.removeEventListener('beforeprint', refresh);
  }, []);
  return glimpse.time.now > present.time.now ? glimpse : present;
}

/** A time of day, with its seconds if it is near, and with its date if that is not the scene's today. */
export function momentInWords(state: Chronicle, moment: Moment): string {
  const { scene, at } = moment;
  if (storyDate(state, at) !== storyDate(state, sceneTime(state, scene))) return storyDateAndTime(state, at);
  return (Math.abs(secondsUntil(state, moment)) < 5 * MINUTE ? clockFaceWithSeconds : clockFace)(state, at);
}

/** "until 22:30 (1 hour 3 minutes left)". */
export function endInWords(state: Chronicle, { ends }: Running): string {
  if (typeof ends === 'string') return ends;
  const left = Math.max(0, secondsUntil(state, ends));
  const step = left < 5 * MINUTE ? 1 : left < DAY ? MINUTE : HOUR;
  return `until ${momentInWords(state, ends)} (${secondsInWords(left - (left % step))} left)`;
}

/** Words a person's sheet, as "Mage · Willpower 6". The ST's notes are no part of it. */
export function sheetWriter(engine: Engine, state: Chronicle): (person: Person) => string {
  const traits = traitsOf(setsInUse(engine, state)).filter(({ group }) => group !== 'Notes');
  return (person) =>
    traits
      .flatMap(({ id, schema }) => {
        const value = person.traits[id];
        if (value === undefined) return [];
        const { label, options } = specOf(schema);
        const words = options?.find((option) => option.value === value)?.label ?? value;
        return id === 'kind' ? words : `${label} ${words}`.replaceAll(' ', '\u00a0');
      })
      .join('\u00a0· ');
}
