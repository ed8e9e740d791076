import * as v from 'valibot';
import { movePeople, personName, renamePerson, setTrait } from '@/chronicle/core/people-entries';
import { sceneRef } from '@/chronicle/references';
import type { Person } from '@/chronicle/state';
import { traitOf, type Trait } from '@/chronicle/traits';
import { act } from '@/chronicle/write';
import { specOf } from '@/rules/fields';
import { useSkein } from '@/store/store';
import type { Column } from '@/ui/data-table';
import { EditInPlace } from '@/ui/edit-in-place';

const sceneField = sceneRef('Scene');

export const nameColumn: Column<Person> = {
  id: 'name',
  header: <span className="pl-1.5">Name</span>,
  sortBy: ({ name }) => name,
  cell: ({ id, name }) => (
    <>
      {/* A box's value is not text that the browser's Find, or a copied table, can see. */}
      <span className="sr-only">{name}</span>
      <EditInPlace
        draftKey={`roster/${id}/name`}
        label="Name"
        className="font-semibold text-ellipsis"
        schema={personName}
        value={name}
        action={(to) => act(renamePerson, { person: id, name: to, was: name })}
      />
    </>
  ),
};

export const sceneColumn: Column<Person> = {
  id: 'scene',
  header: <span className="pl-2.5">Scene</span>,
  width: '9rem',
  sortBy: ({ scene }) => useSkein.getState().present.scenes[scene]?.name,
  cell: ({ id, name, scene }) => (
    <EditInPlace
      draftKey={`roster/${id}/scene`}
      label={`Scene of ${name}`}
      schema={sceneField}
      value={scene}
      action={(to) => act(movePeople, { people: [id], scene: to })}
    />
  ),
};

/** Where many numbers share the width, `narrow` cuts their headings short. */
export function traitColumn(trait: Trait, narrow: boolean): Column<Person> {
  const { label, control } = specOf(trait.schema);
  const schema = v.optional(trait.schema);
  const isNumber = control === 'number';
  const short = isNumber && narrow && label.length > 5;
  return {
    id: trait.id,
    header: short ? (
      <abbr title={label} aria-label={label} className="no-underline">
        {label.slice(0, 4)}
      </abbr>
    ) : (
      <span className={isNumber ? '' : 'pl-2'}>{label}</span>
    ),
    width: isNumber ? (narrow ? '3.5rem' : '6.75rem') : control === 'long-text' ? '45%' : '8.5rem',
    sortBy: (person) => traitOf(person, trait),
    cell: (person) => (
      <EditInPlace
        draftKey={`roster/${person.id}/${trait.id}`}
        label={`${label} of ${person.name}`}
        className={isNumber ? 'max-w-14 text-center tabular-nums' : ''}
        placeholder="–"
        schema={schema}
        value={traitOf(person, trait)}
        action={(value) => act(setTrait, { person: person.id, trait: trait.id, value })}
      />
    ),
  };
}
