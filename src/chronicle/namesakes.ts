// Two devices that are apart may each give the same name. Both stay, and the later is told apart by a number.
import { freeze } from 'immer';
import { comparable } from '@/basics/words';
import type { Chronicle, Named } from './state';

const keys = new WeakMap<Named, string>();

/** A name as it is compared. Most of a roster is the same frozen objects from one action to the next. */
export function keyOf(named: Named): string {
  const known = keys.get(named);
  if (known !== undefined) return known;
  const key = comparable(named.name);
  if (Object.isFrozen(named)) keys.set(named, key);
  return key;
}

function numbered<T extends Named>(all: Record<string, T>): Record<string, T> {
  const firsts = new Map<string, T>();
  const later: [T, T][] = [];
  for (const each of Object.values(all)) {
    const first = firsts.get(keyOf(each));
    if (first) later.push([each, first]);
    else firsts.set(keyOf(each), each);
  }
  if (later.length === 0) return all;
  const result = { ...all };
  for (const [each, first] of later) {
    let number = 2;
    while (firsts.has(comparable(`${each.name} (${number})`))) number += 1;
    const apart = { ...each, name: `${each.name} (${number})`, namesake: { id: first.id, name: each.name } };
    firsts.set(keyOf(apart), apart);
    result[each.id] = apart;
  }
  return freeze(result, true);
}

const results = new WeakMap<object, { apart: Record<string, Named>; namesakes: Named[] }>();
function resultFor(all: Record<string, Named>) {
  const known = results.get(all);
  if (known) return known;
  const apart = numbered(all);
  const result = { apart, namesakes: apart === all ? [] : Object.values(apart).filter(({ namesake }) => namesake) };
  results.set(all, result).set(apart, result);
  return result;
}

/** A folded state as it is shown. */
export function toldApart(state: Chronicle): Chronicle {
  const people = resultFor(state.people).apart as Chronicle['people'];
  const scenes = resultFor(state.scenes).apart as Chronicle['scenes'];
  return people === state.people && scenes === state.scenes ? state : freeze({ ...state, people, scenes });
}

/** Those of a state's people, or of its scenes, that have an earlier namesake. */
export const namesakesIn = (all: Record<string, Named>): readonly Named[] => resultFor(all).namesakes;

/** A name that two people have in `after` and not in `before`, as they may once a removal or renaming is amended. */
export const sharedName = (before: Chronicle, after: Chronicle): string | undefined =>
  namesakesIn(after.people).length > namesakesIn(before.people).length
    ? namesakesIn(after.people).find(({ id }) => !before.people[id]?.namesake)?.namesake?.name
    : undefined;
