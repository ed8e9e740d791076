// Story time has no time zone or daylight saving, so its dates are worked out in UTC.
import * as v from 'valibot';
import { DAY, HOUR, MINUTE, twoDigits } from '@/basics/duration';
import { field } from '@/basics/fields';
import { ok, refuse, type Result } from '@/basics/problem';
import type { Chronicle } from '@/chronicle/state';

type Dated = Pick<Chronicle, 'origin'>;

const DATE = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', year: 'numeric', timeZone: 'UTC' });
const withinDay = (seconds: number): number => ((seconds % DAY) + DAY) % DAY;
const hoursAndMinutes = (seconds: number): string =>
  `${twoDigits(Math.floor(seconds / HOUR))}:${twoDigits(Math.floor((seconds % HOUR) / MINUTE))}`;

/** "21:42". */
export const clockFace = ({ origin }: Dated, time: number): string => hoursAndMinutes(withinDay(origin + time));

/** "21:42:07". */
export const clockFaceWithSeconds = (state: Dated, time: number): string =>
  `${clockFace(state, time)}:${twoDigits(withinDay(state.origin + time) % MINUTE)}`;

/** "2 Jan 2027". */
export function storyDate({ origin }: Dated, time: number): string {
  const date = new Date((origin + time) * 1000);
  return Number.isNaN(date.getTime()) ? 'beyond the calendar' : DATE.format(date);
}

/** "2 Jan 2027, 21:42". */
export const storyDateAndTime = (state: Dated, time: number): string =>
  `${storyDate(state, time)}, ${clockFace(state, time)}`;

/** From `time` until the clock next shows this time of day. */
export const secondsToTimeOfDay = ({ origin }: Dated, time: number, timeOfDay: number): number =>
  withinDay(timeOfDay - origin - time);

/** Reads "21:30", "2130", "9.30pm", "midnight" as seconds into the day. */
function parseTimeOfDay(typed: string): Result<number> {
  const text = typed.toLowerCase().replace('midnight', '0').replace('noon', '12');
  const [, hours, minutes = '0', half] = /^(\d{1,2})(?:[:.h]?([0-5]\d))? ?(?:([ap])\.?m?\.?)?$/.exec(text) ?? [];
  const hour = Number(hours);
  if (!(half ? hour >= 1 && hour <= 12 : hour <= 23)) {
    return refuse('not-a-time', `“${typed}” is not a time of day. Try “21:30” or “9:30 pm”.`);
  }
  return ok((half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour) * HOUR + Number(minutes) * MINUTE);
}

export const timeOfDay = (label: string) =>
  field<number>(v.number(), { label, control: 'text', format: hoursAndMinutes, parse: parseTimeOfDay });

const YEAR_1 = Date.parse('0001-01-01T00:00Z') / 1000;
const YEAR_9999 = Date.parse('9999-12-31T23:59Z') / 1000;

/** Typed as "1926-10-31 21:00", and kept as seconds since 1970. */
export const dateAndTime = (label: string) =>
  field<number>(v.pipe(v.number(), v.integer(), v.minValue(YEAR_1), v.maxValue(YEAR_9999)), {
    label,
    control: 'text',
    format: (seconds) => new Date(seconds * 1000).toJSON()?.slice(0, 16).replace('T', ' ') ?? '',
    parse(typed) {
      const [, day = '', time = ''] = /^(\d{4}-\d\d-\d\d)[ T,]+(.+)$/.exec(typed) ?? [];
      const midnight = new Date(`${day}T00:00Z`);
      // Date reads 31 February as 3 March, so the day must survive the round trip.
      if (midnight.toJSON()?.slice(0, 10) !== day || day < '0001') {
        return refuse('not-a-date', 'Type the year, month, day and time, as “1926-10-31 21:00”.');
      }
      const seconds = parseTimeOfDay(time);
      return seconds.ok ? ok(midnight.getTime() / 1000 + seconds.value) : seconds;
    },
  });
