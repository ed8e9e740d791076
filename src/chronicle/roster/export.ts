import { valueInWords } from '@/basics/leaves';
import type { CsvRows } from '@/chronicle/csv';
import { roster } from '@/chronicle/people/people';
import { traitOf, type Trait } from '@/chronicle/people/traits';
import type { Chronicle } from '@/chronicle/state';
import { labelOf, NAME } from './headings';

/** Everyone with every trait, under the headings that an import reads. */
export const rosterRows = (state: Pick<Chronicle, 'people'>, traits: readonly Trait[]): CsvRows => [
  [NAME, ...traits.map(labelOf)],
  ...roster(state).map((person) => [
    person.name,
    ...traits.map((trait) => {
      const value = traitOf(person, trait);
      return typeof value === 'string' ? valueInWords(trait.schema, value) : value;
    }),
  ]),
];
