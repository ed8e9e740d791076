// A name typed into a form joins the roster with that form's entry, so that one Undo takes back both.
import * as v from 'valibot';
import { field, specOf, text } from '@/basics/fields';
import { ok } from '@/basics/problem';
import { comparable, tidied } from '@/basics/words';
import { copy } from '@/chronicle/plain';
import { idSchema } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import { ELSEWHERE, type Chronicle, type Person } from '@/chronicle/state';
import { personNamed, place } from './people';
import { traitValue } from './traits';

const anyName = text('Name');
/** Stray spaces and line breaks are no part of a name, typed or imported. */
export const personName = field<string>(anyName, { ...specOf(anyName), parse: (typed) => ok(tidied(typed)) });
export const newPersonSchema = v.object({ name: personName, traits: v.record(idSchema, traitValue) });

export const newcomerSchema = v.object({ ...newPersonSchema.entries, id: idSchema, scene: idSchema });
export type Newcomer = v.InferOutput<typeof newcomerSchema>;

/** Puts someone on the roster, and tells no rule set. People outlast a voided scene. */
export const seat = (state: Chronicle, { id, name, traits, scene }: Newcomer): Person =>
  (state.people[id] = { id, name, traits: { ...traits }, scene: state.scenes[scene] ? scene : ELSEWHERE, offset: 0 });

/** `as` is whom they turned out to be. Where both sheets have a trait, the one that is kept has the last word. */
export function addPerson(state: Chronicle, sets: readonly RuleSet[], newcomer: Newcomer, as = newcomer.id): void {
  const known = state.people[as];
  const before = known && !known.early ? copy(known) : undefined;
  const person = known ?? seat(state, { ...newcomer, id: as });
  if (known) {
    const { id, traits, scene } = newcomer;
    delete known.early;
    known.traits = id === as ? { ...known.traits, ...traits } : { ...traits, ...known.traits };
    if (scene !== ELSEWHERE && state.scenes[scene]) place(state, known, scene);
  }
  for (const set of sets) set.personChanged?.(state, before, person);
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
