// Times in words that stay true on paper.
import { DAY, HOUR, MINUTE, secondsInWords } from '@/basics/duration';
import type { Chronicle } from '@/chronicle/state';
import type { Running } from './agenda';
import { clockFace, clockFaceWithSeconds, storyDate, storyDateAndTime } from './calendar';
import { sceneTime, secondsUntil, type Moment } from './clock';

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
