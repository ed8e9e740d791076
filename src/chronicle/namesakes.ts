// Two devices that are apart may each give the same name. Both stay, and the later is told apart by a number.
import { freeze } from 'immer';
import { remembered } from '@/basics/remembered';
import { comparable } from '@/basics/words';
import { valuesOf } from './plain';
import type { Chronicle, Named } from './state';

/** A name as it is compared. */
export const keyOf = remembered((named: Named): string => comparable(named.name));

function numbered<T extends Named>(all: Record<string, T>): Record<string, T> {
  const firsts = new Map<string, T>();
  const later: [T, T][] = [];
  for (const each of valuesOf(all)) {
    const key = keyOf(each);
    const first = firsts.get(key);
    if (first) later.push([each, first]);
    else firsts.set(key, each);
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
