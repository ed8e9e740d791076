import { actionOf, type Action } from '@/chronicle/log/write';
// What a roster that has been read would do to the one in the chronicle.
import { personNamed } from '@/chronicle/people/people';
import type { Chronicle, Person, Traits } from '@/chronicle/state';
import { importRoster } from './entries';
import type { ReadPerson } from './people';

export interface Match extends ReadPerson {
  outcome: 'new' | 'updated' | 'unchanged';
  /** Whoever already has the name. */
  known: Person | undefined;
  /** The traits that the import would set. */
  changes: Traits;
}

export const matched = (state: Pick<Chronicle, 'people'>, people: readonly ReadPerson[]): Match[] =>
  people.map((person) => {
    const known = personNamed(state, person.name);
    const differing = Object.entries(person.traits).filter(([id, value]) => known?.traits[id] !== value);
    const outcome = known ? (differing.length > 0 ? 'updated' : 'unchanged') : 'new';
    return { ...person, outcome, known, changes: Object.fromEntries(differing) };
  });

/** Names are matched as the entry is written, since another tab may have added someone since the preview. */
export const importPeople = (people: readonly ReadPerson[], scene: string): Action =>
  actionOf(importRoster, (state) => {
    const matches = matched(state, people);
    return {
      scene,
      people: matches.flatMap(({ known, name, traits }) => (known ? [] : { name, traits })),
      updates: matches.flatMap(({ outcome, known, changes }) =>
        known && outcome === 'updated' ? { person: known.id, traits: changes } : [],
      ),
    };
  });
