import { twoDigits } from '@/basics/duration';

/** File systems refuse some characters, and long names. */
export const backupFileName = (name: string, more = ''): string =>
  `${name.replace(/[\p{C}\\/:*?"<>|]+/gu, ' ').slice(0, 60)}${more}.skein.json`;

/** The local date, as it goes in a file's name. */
export function dayOf(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join('-');
}
