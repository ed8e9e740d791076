// What a guest may not record. Its page refuses these, and so does the host.
import { ok, refuse, type Result } from '@/basics/problem';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { isBreak, targetsOf } from './amendments';
import type { Entry } from './entry';

type Finder = (id: string) => Entry | undefined;

function endsOrStartsNight(entry: Entry, find: Finder): boolean {
  // A set is walked as it grows, so this follows a void of a void, and no circle can hold it.
  const reached = new Set([entry.id]);
  for (const id of reached) {
    const each = id === entry.id ? entry : find(id);
    if (each?.type === endNight.type || each?.type === startNight.type) return true;
    for (const target of each ? targetsOf(each) : []) reached.add(target);
  }
  return false;
}

export function checkGuests(entries: readonly Entry[], find: Finder): Result<undefined> {
  if (entries.some(isBreak)) return refuse('hosts-own', 'Only the host’s own page records a break.');
  return entries.some((entry) => endsOrStartsNight(entry, find))
    ? refuse('hosts-own', 'Only the host’s own page ends or starts a night.')
    : ok(undefined);
}
