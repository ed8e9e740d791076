// A name typed into a form joins the roster with that form's entry, so that one Undo takes back both.
import * as v from 'valibot';
import { field, specOf, text } from '@/basics/fields';
import { ok } from '@/basics/problem';
import { comparable, tidied } from '@/basics/words';
import { idSchema } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import { ELSEWHERE, type Chronicle } from '@/chronicle/state';
import { personNamed } from './people';
import { traitValue } from './traits';

const anyName = text('Name');
/** Stray spaces and line breaks are no part of a name, typed or imported. */
export const personName = field<string>(anyName, { ...specOf(anyName), parse: (typed) => ok(tidied(typed)) });
export const newPersonSchema = v.object({ name: personName, traits: v.record(idSchema, traitValue) });

export const newcomerSchema = v.object({ ...newPersonSchema.entries, id: idSchema, scene: idSchema });
export type Newcomer = v.InferOutput<typeof newcomerSchema>;

export function addPerson(state: Chronicle, sets: readonly RuleSet[], { id, name, traits, scene }: Newcomer): void {
  // People outlast a voided scene.
  const person = { id, name, traits: { ...traits }, scene: state.scenes[scene] ? scene : ELSEWHERE, offset: 0 };
  state.people[id] = person;
  for (const set of sets) set.personChanged?.(state, undefined, person);
}

/** People are found and imported by name, so no two share one. */
export function nameTaken(state: Chronicle, name: string, isSelf: (id: string) => boolean): string | undefined {
  const holder = personNamed(state, name);
  return holder && !isSelf(holder.id) ? `${holder.name} is already on the roster.` : undefined;
}

/** Why these people cannot all be added, if they cannot. */
export function namesTaken(
  state: Chronicle,
  people: readonly { name: string }[],
  isSelf: (id: string) => boolean = () => false,
): string | undefined {
  if (new Set(people.map(({ name }) => comparable(name))).size < people.length)
    return 'Two of them have the same name.';
  return people.map(({ name }) => nameTaken(state, name, isSelf)).find(Boolean);
}
