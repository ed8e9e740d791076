import type { CsvRows } from '@/chronicle/csv';
import { roster } from '@/chronicle/people';
import type { Chronicle } from '@/chronicle/state';
import { traitOf } from '@/chronicle/traits';
import { valueInWords } from '@/rules/leaves';
import { labelOf, NAME, ROSTER_TRAITS } from './headings';

/** Everyone with every trait, under the headings that an import reads. */
export const rosterRows = (state: Pick<Chronicle, 'people'>): CsvRows => [
  [NAME, ...ROSTER_TRAITS.map(labelOf)],
  ...roster(state).map((person) => [
    person.name,
    ...ROSTER_TRAITS.map((trait) => {
      const value = traitOf(person, trait);
      return typeof value === 'string' ? valueInWords(trait.schema, value) : value;
    }),
  ]),
];
