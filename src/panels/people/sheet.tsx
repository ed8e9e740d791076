import { useState } from 'react';
import * as v from 'valibot';
import { specOf } from '@/basics/fields';
import { grouped } from '@/basics/grouped';
import { setsInUse } from '@/chronicle/engine';
import { actionOf } from '@/chronicle/log/write';
import { renamePerson, setTrait } from '@/chronicle/people/entries';
import { personName } from '@/chronicle/people/newcomers';
import { traitOf, traitsOf, type Trait } from '@/chronicle/people/traits';
import type { Person } from '@/chronicle/state';
import { useChronicle, useEngine } from '@/store/store';
import { Disclosure } from '@/ui/controls/disclosure';
import { EditInPlace } from '@/ui/controls/edit-in-place';
import { Card } from '@/ui/page/layout';

const GRID = 'grid grid-cols-[repeat(auto-fill,minmax(7.75rem,1fr))] items-start gap-x-3 gap-y-2';

function Cell({ person, trait }: { person: Person; trait: Trait }) {
  const { label, control } = specOf(trait.schema);
  return (
    <div className={control === 'long-text' ? 'col-span-full' : control === 'text' ? 'col-span-2' : ''}>
      <EditInPlace
        labelled
        draftKey={`person/${person.id}/${trait.id}`}
        label={label}
        schema={v.optional(trait.schema)}
        value={traitOf(person, trait)}
        action={(value) => actionOf(setTrait, { person: person.id, trait: trait.id, value })}
      />
    </div>
  );
}

/** The traits, each edited in place. A group of which the sheet has nothing starts shut. */
export function Sheet({ person }: { person: Person }) {
  const groups = [...grouped(traitsOf(setsInUse(useEngine(), useChronicle())), ({ group }) => group)];
  const [used] = useState(() =>
    groups.flatMap(([group, traits], place) =>
      place === 0 || traits.some(({ id }) => id in person.traits) ? group : [],
    ),
  );
  return (
    <Card title="Sheet">
      {groups.map(([group, traits], place) => {
        const cells = (
          <div className={GRID}>
            {place === 0 && (
              <div className="col-span-2">
                <EditInPlace
                  labelled
                  draftKey={`person/${person.id}/name`}
                  label="Name"
                  schema={personName}
                  value={person.name}
                  action={(name) => actionOf(renamePerson, { person: person.id, name, was: person.name })}
                />
              </div>
            )}
            {traits.map((trait) => (
              <Cell key={trait.id} {...{ person, trait }} />
            ))}
          </div>
        );
        return used.includes(group) ? (
          <section key={group} aria-label={`${group} traits`} className={place > 0 ? 'border-t pt-2' : ''}>
            {place > 0 && <h3 className="mb-1 text-lg">{group}</h3>}
            {cells}
          </section>
        ) : (
          <Disclosure key={group} title={group}>
            {cells}
          </Disclosure>
        );
      })}
    </Card>
  );
}
