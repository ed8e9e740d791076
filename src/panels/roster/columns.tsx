import { SquareUser } from 'lucide-react';
import * as v from 'valibot';
import { specOf } from '@/basics/fields';
import { actionOf } from '@/chronicle/log/write';
import { movePeople, renamePerson, setTrait } from '@/chronicle/people/entries';
import { personName } from '@/chronicle/people/newcomers';
import { traitOf, type Trait } from '@/chronicle/people/traits';
import { sceneRef } from '@/chronicle/references';
import type { RuleSet } from '@/chronicle/rule-set';
import type { Chronicle, Person } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { PersonLink } from '@/ui/play/person-link';
import type { Column } from '@/ui/table/data-table';
import { askIfLookalike } from './lookalike';

const sceneField = sceneRef('Scene');

export const nameColumn: Column<Person> = {
  id: 'name',
  narrow: 'title',
  header: <span className="pl-1.5">Name</span>,
  sortBy: ({ name }) => name,
  cell: ({ id, name }) => (
    <div className="grid grid-cols-[minmax(0,1fr)_auto] items-start">
      <EditInPlace
        wraps
        draftKey={`roster/${id}/name`}
        label="Name"
        className="font-semibold"
        schema={personName}
        value={name}
        action={(to) => actionOf(renamePerson, { person: id, name: to, was: name })}
        onRecorded={() => askIfLookalike(id)}
      />
      <PersonLink
        person={id}
        aria-label={`Open ${name}’s page`}
        className="flex h-9 w-6 touch:size-11 items-center justify-center text-soft hover:text-thread"
      >
        <SquareUser />
      </PersonLink>
    </div>
  ),
};

export const sceneColumn = (scenes: Chronicle['scenes']): Column<Person> => ({
  id: 'scene',
  narrow: 'line',
  label: 'Scene',
  header: <span className="pl-1.5">Scene</span>,
  width: '8.5rem',
  sortBy: ({ scene }) => scenes[scene]?.name,
  cell: ({ id, name, scene }) => (
    <EditInPlace
      draftKey={`roster/${id}/scene`}
      label={`Scene of ${name}`}
      schema={sceneField}
      value={scene}
      action={(to) => actionOf(movePeople, { people: [id], scene: to })}
    />
  ),
});

const WIDTHS: Partial<Record<string, string>> = { 'long-text': '45%', text: '11rem' };
/** A rating of up to this much is also drawn as dots, as on a character sheet. */
const MOST_DOTS = 10;
/** Where many numbers share the width, a longer heading is cut short. */
const LONGEST_HEADING = 7;

function Dots({ count }: { count: number }) {
  return (
    <span
      aria-hidden
      style={{ width: count * 5 }}
      className="pointer-events-none absolute inset-x-0 top-7.5 touch:top-9 mx-auto h-1 bg-[radial-gradient(circle,var(--color-thread)_1.3px,transparent_1.9px)] bg-size-[5px_4px] group-focus-within:hidden group-has-aria-invalid:hidden"
    />
  );
}

/** `--roomy` is 1 where the panel is wide enough for whole headings, and otherwise 0. */
function numberHeading(label: string, crowded: boolean): Pick<Column<Person>, 'header' | 'width'> {
  if (!crowded) return { header: label, width: `${0.9 + label.length * 0.56}rem` };
  const wide = label.length > LONGEST_HEADING ? label.slice(0, 4) : label;
  return {
    header: (
      <abbr title={label} aria-label={label} className="no-underline">
        <span className="@max-3xl:hidden">{wide}</span>
        <span className="@3xl:hidden">{label.slice(0, label.length > 4 ? 3 : 4)}</span>
      </abbr>
    ),
    width: `calc(2.75rem + var(--roomy) * ${Math.max(0, wide.length - 4) * 0.45 + 0.2}rem)`,
  };
}

export function traitColumn(trait: Trait, crowded: boolean, sets: readonly RuleSet[]): Column<Person> {
  const { label, control, bounds } = specOf(trait.schema);
  const schema = v.optional(trait.schema);
  return {
    id: trait.id,
    narrow: bounds ? 'figure' : 'line',
    label,
    ...(bounds
      ? { ...numberHeading(label, crowded), centred: true }
      : { header: <span className="pl-1.5">{label}</span>, width: WIDTHS[control] ?? '7.5rem' }),
    sortBy: (person) => traitOf(person, trait),
    cell(person) {
      const value = traitOf(person, trait);
      const offer =
        value === undefined
          ? sets.map((set) => set.suggests?.(person, trait)).find((each) => each !== undefined)
          : undefined;
      return (
        // A message is wider than its cell, so it runs to the left, under the rest of the row.
        <div className="group relative focus-within:z-5 [&_p]:w-max [&_p]:max-w-56 [&_p]:self-end [&_p]:bg-card [&_p]:text-right">
          <EditInPlace
            draftKey={`roster/${person.id}/${trait.id}`}
            label={`${label} of ${person.name}`}
            className={bounds ? 'px-0 text-center tabular-nums' : ''}
            wraps={!bounds}
            placeholder="–"
            schema={schema}
            value={value}
            action={(to) => actionOf(setTrait, { person: person.id, trait: trait.id, value: to })}
          />
          {offer !== undefined && (
            <button
              type="button"
              aria-label={`Give ${person.name} ${label} ${offer}`}
              className="absolute top-1.5 right-0 min-h-6 min-w-6 touch:static touch:size-11 rounded-md border border-dashed border-edge text-thread hover:bg-chosen"
              onClick={() => void recordEntry(setTrait, { person: person.id, trait: trait.id, value: offer })}
            >
              {offer}?
            </button>
          )}
          {bounds && bounds[1] <= MOST_DOTS && typeof value === 'number' && <Dots count={value} />}
        </div>
      );
    },
  };
}
