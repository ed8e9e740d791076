import { ok, refuse, type Result } from './problem';
import { counted, plainDigits } from './words';

export const MINUTE = 60;
export const HOUR = 3_600;
export const DAY = 86_400;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;
export const LONGEST = 1_000 * YEAR;

export interface Duration {
  /** As the ST would say it: "2 hours", "1 scene", "until banished". */
  words: string;
  /** Seconds of story time, or the end of the bearer's scene, or only when the ST ends it. */
  ends: number | 'scene' | 'never';
}

const UNITS = [
  { name: 'year', seconds: YEAR, spelling: /^(y|yrs?|years?)$/ },
  { name: 'month', seconds: MONTH, spelling: /^(mos?|months?)$/ },
  { name: 'week', seconds: WEEK, spelling: /^(w|wks?|weeks?)$/ },
  { name: 'day', seconds: DAY, spelling: /^(d|days?)$/ },
  { name: 'hour', seconds: HOUR, spelling: /^(h|hrs?|hours?)$/ },
  { name: 'minute', seconds: MINUTE, spelling: /^(m|mins?|minutes?)$/ },
  { name: 'second', seconds: 1, spelling: /^(s|secs?|seconds?)$/ },
];
const COUNTS = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const PART = /(\d*\.?\d+) ?([a-z]+)(?:,? (?:and )?|,)?/gy;

/** With no thousands mark, so that it reads back. */
const inUnits = (count: number, unit: string): string => counted(count, unit).replaceAll(',', '');

function unitOf(spelt: string, turnSeconds: number) {
  const turn = /^(turn|round)s?$/.exec(spelt)?.[1];
  return turn ? { name: turn, seconds: turnSeconds } : UNITS.find((unit) => unit.spelling.test(spelt));
}

/** Reads a duration as people type it: "2 hours", "1h 30m", "three turns", "a scene", "until dawn". */
export function parseDuration(typed: string, turnSeconds: number): Result<Duration> {
  const text = plainDigits(typed)
    // A comma before three digits could as well mark thousands, so that is left to be refused.
    .replace(/(?<=\d),(?=\d{1,2}(?!\d))/g, '.')
    .replace(/^half an? /, '0.5 ')
    .replace(/^an? /, '1 ')
    .replace(/\b[a-z]+\b/g, (word) => (COUNTS.includes(word) ? String(COUNTS.indexOf(word)) : word));
  if (/^(1 |the |this )?scene$/.test(text)) return ok({ words: '1 scene', ends: 'scene' });
  if (text === 'instant') return ok({ words: text, ends: 0 });
  if (/^(indefinite|permanent)$/.test(text)) return ok({ words: text, ends: 'never' });
  if (text.startsWith('until ')) return ok({ words: `until${typed.trim().slice('until'.length)}`, ends: 'never' });
  if (/^\d+$/.test(text)) return refuse('no-unit', `${text} what? Add a unit, such as “${text} minutes”.`);

  const matches = [...text.matchAll(PART)];
  const parts = matches.flatMap(([, count = '', spelt = '']) => {
    const unit = unitOf(spelt, turnSeconds);
    return unit ? [{ count: Number(count), unit }] : [];
  });
  if (parts.length === 0 || parts.length < matches.length || matches.map(([part]) => part).join('') !== text) {
    return refuse('not-a-duration', `“${typed.trim()}” is not a duration. Try “3 turns”, “2 hours” or “1 month”.`);
  }
  const ends = Math.round(parts.reduce((total, { count, unit }) => total + count * unit.seconds, 0));
  if (ends > LONGEST) return refuse('too-long', 'The longest duration is 1,000 years.');
  return ok({ words: parts.map(({ count, unit }) => inUnits(count, unit.name)).join(' '), ends });
}

/** Exact, in words that `parseDuration` reads back: "1 hour 30 minutes". */
export function secondsInWords(seconds: number): string {
  let left = Math.abs(seconds);
  const parts = UNITS.flatMap((unit) => {
    const count = Math.floor(left / unit.seconds);
    left -= count * unit.seconds;
    return count > 0 ? [inUnits(count, unit.name)] : [];
  });
  return parts.join(' ') || '0 seconds';
}

export const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** For a countdown: "3m 10s", "1h 58m", "2d 4h", "1y 12d". It has no colon, which would make it a time of day. */
export function secondsInBrief(seconds: number): string {
  const whole = (unit: number, within = Infinity) => Math.floor((seconds % within) / unit);
  if (seconds < HOUR) return `${whole(MINUTE)}m ${twoDigits(whole(1, MINUTE))}s`;
  if (seconds < DAY) return `${whole(HOUR)}h ${twoDigits(whole(MINUTE, HOUR))}m`;
  if (seconds < YEAR) return `${whole(DAY)}d ${whole(HOUR, DAY)}h`;
  return `${whole(YEAR)}y ${whole(DAY, YEAR)}d`;
}
