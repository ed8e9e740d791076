// What a roster that has been read would do to the one in the chronicle.
import * as v from 'valibot';
import { unmarked } from '@/basics/direction';
import { refuse } from '@/basics/problem';
import { searchable } from '@/basics/words';
import { actionOf, type Action } from '@/chronicle/log/write';
import { personNamed } from '@/chronicle/people/people';
import { notes, traitOf } from '@/chronicle/people/traits';
import type { Chronicle, Person, Traits } from '@/chronicle/state';
import { importRoster } from './entries';
import { notesWith } from './notes';
import type { Reading, ReadPerson } from './people';

type People = Pick<Chronicle, 'people'>;

/** By row: the ST has ticked it, unticked it, or said that it is the person whom it resembles. */
export type Answers = Readonly<Record<number, 'in' | 'out' | 'same'>>;

export interface Match extends ReadPerson {
  outcome: 'new' | 'updated' | 'unchanged' | 'left out';
  /** Whoever on the roster it is. */
  known: Person | undefined;
  /** Someone whose name differs only in accents, spaces or punctuation: on the roster, or in another `row`. */
  like: { name: string; row?: number } | undefined;
  /** The traits that the import would set. */
  changes: Traits;
  /** What was to be kept in Notes does not fit there. */
  overflows: boolean;
}

const roughly = (name: string): string => searchable(name).replace(/[\s\p{P}]/gu, '') || name;

function changesTo(known: Person | undefined, { traits, kept }: ReadPerson) {
  const noted = kept && notesWith(unmarked(String(traits[notes.id] ?? traitOf(known, notes) ?? '')), kept);
  const overflows = noted !== undefined && !v.is(notes.schema, noted);
  const bare = (value: string | number | undefined) => (typeof value === 'string' ? unmarked(value) : value);
  const differing = Object.entries({ ...traits, ...(noted && !overflows && { [notes.id]: noted }) }).filter(
    ([id, value]) => bare(known?.traits[id]) !== bare(value),
  );
  return { changes: Object.fromEntries(differing), overflows };
}

/** A row that may be nobody, or may be someone else, is left out until the ST answers for it. */
export function matched(state: People, people: readonly ReadPerson[], answers: Answers = {}): Match[] {
  const met = new Map<string, Match['like']>(Object.values(state.people).map(({ name }) => [roughly(name), { name }]));
  for (const { name, row } of people) if (personNamed(state, name)) met.set(roughly(name), { name, row });

  return people.map((person) => {
    const { name, row, doubt } = person;
    const named = personNamed(state, name);
    const like = named ? undefined : met.get(roughly(name));
    if (!named && like?.row === undefined) met.set(roughly(name), { name, row });
    const answer = answers[row] ?? (named || !(doubt || like) ? 'in' : 'out');
    const known = answer === 'same' && like && like.row === undefined ? personNamed(state, like.name) : named;
    const { changes, overflows } = changesTo(known, person);
    const taken = answer === 'in' || (answer === 'same' && known !== undefined);
    const change = known ? (Object.keys(changes).length > 0 ? 'updated' : 'unchanged') : 'new';
    return { ...person, outcome: taken ? change : 'left out', known, like, changes, overflows };
  });
}

export const isTaken = ({ outcome }: Match): boolean => outcome !== 'left out';

/** What cannot be imported. The cells of a row that is left out anyway, such as a total's sums, do not matter. */
export function problemsOf({ problems }: Reading, matches: readonly Match[]): string[] {
  const unticked = new Set(matches.flatMap((match) => (isTaken(match) ? [] : match.row)));
  const overflowing = matches.flatMap(({ row, overflows }) =>
    overflows ? { row, message: `Row ${row}: the columns kept in Notes would take it past 10,000 characters.` } : [],
  );
  return [...problems, ...overflowing].flatMap(({ row, message }) => (unticked.has(row) ? [] : message));
}

export const changesSomething = ({ outcome }: Match): boolean => outcome === 'new' || outcome === 'updated';

/** Names are matched as the entry is written, since another tab may have added someone since the preview. */
export const importPeople =
  (people: readonly ReadPerson[], scene: string, answers?: Answers): Action =>
  (journal, stamp) => {
    const matches = matched(journal.state, people, answers).filter(changesSomething);
    if (matches.length === 0) return refuse('no-change', 'The roster has all of this already.');
    return actionOf(importRoster, {
      scene,
      people: matches.flatMap(({ known, name, changes }) => (known ? [] : { name, traits: changes })),
      updates: matches.flatMap(({ known, changes }) => (known ? { person: known.id, traits: changes } : [])),
    })(journal, stamp);
  };
