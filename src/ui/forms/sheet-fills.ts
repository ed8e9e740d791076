// Picking a person fills a form's numbers from their sheet.
import * as v from 'valibot';
import { setTrait } from '@/chronicle/people/entries';
import { traitOf, traitValue, type Trait } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import type { Binding } from './binding';

/** By person field, then by the field that it fills. */
export type Fills = Record<string, Record<string, Trait | undefined> | undefined>;

interface OnSheet {
  person: Person;
  trait: Trait;
  value: string | number | undefined;
}

export function sheetFor(
  fills: Fills,
  name: string,
  picked: (picker: string) => Person | undefined,
): OnSheet | undefined {
  const [picker, filled] = Object.entries(fills).find(([, each]) => each?.[name]) ?? [];
  const [person, trait] = [picker === undefined ? undefined : picked(picker), filled?.[name]];
  return person && trait && { person, trait, value: traitOf(person, trait) };
}

/** Numbers typed for one person are not another's. Those typed before anyone was picked give way only to a sheet. */
export const staleFills = (fills: Fills[string], was: Person | undefined, is: Person | undefined): string[] =>
  Object.entries(was === is ? {} : (fills ?? {})).flatMap(([name, trait]) =>
    was !== undefined || (trait && traitOf(is, trait) !== undefined) ? name : [],
  );

export function offerToSave(
  { person, trait, value: own }: OnSheet,
  value: unknown,
  saved: () => void,
): Binding['suggestion'] {
  if (value === own || !v.is(traitValue, value) || !v.is(trait.schema, value)) return undefined;
  return {
    words: `Save to ${person.name}’s sheet`,
    take: () => void recordEntry(setTrait, { person: person.id, trait: trait.id, value }).then(saved),
  };
}
