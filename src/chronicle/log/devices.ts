import { isolated } from '@/basics/direction';
import { comparable } from '@/basics/words';
import type { Entry } from './entry';
import type { Journal } from './journal';

/** The name that a device last gave itself in the log. */
export const nameGivenBy = ({ amendments }: Journal, device: string | undefined): string | undefined =>
  amendments.notable.named.findLast((entry) => entry.device === device)?.named;

function namesOf({ entries }: Journal): Map<string, string> {
  const given = new Map<string, string>();
  for (const { device, named } of entries) {
    if (device && (named || !given.has(device))) given.set(device, named ?? 'Unnamed device');
  }
  const taken = new Set<string>();
  for (const [device, name] of given) {
    let apart = isolated(name);
    for (let number = 2; taken.has(comparable(apart)); number++) apart = `${isolated(name)} (${number})`;
    taken.add(comparable(apart));
    given.set(device, apart);
  }
  return given;
}

const known = new WeakMap<readonly Entry[], ReadonlyMap<string, string>>();

/** The name of each device that has made an entry. Two with one name are told apart by a number. */
export function deviceNames(journal: Journal): ReadonlyMap<string, string> {
  const names = known.get(journal.entries) ?? namesOf(journal);
  known.set(journal.entries, names);
  return names;
}

/** The name of the device that made an entry, once the chronicle has more than one. */
export function madeOn(journal: Journal, { device }: Entry): string | undefined {
  const names = deviceNames(journal);
  return device && names.size > 1 ? names.get(device) : undefined;
}
