import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { specOf } from '@/basics/fields';
import { traitsOf } from '@/chronicle/people/traits';
import { useChronicle, useEngine, useSkein } from '@/store/store';
import { Warning } from '@/ui/page/layout';

const MOST_NAMED = 3;

/** Names the cells that a reload or a refusal left typed in, since they may be far down or under another tab. */
export function Unrecorded({ show }: { show: (person: string, group?: string) => void }) {
  const { people } = useChronicle();
  const traits = traitsOf(useEngine().sets);
  const [atOpening] = useState(() =>
    Object.entries(useSkein.getState().drafts)
      .filter(([key, text]) => key.startsWith('roster/') && typeof text === 'string')
      .map(([key]) => key),
  );
  const left = useSkein(useShallow(({ drafts }) => atOpening.filter((key) => drafts[key] !== undefined)));
  const cells = left.flatMap((key) => {
    const [, id = '', column] = key.split('/');
    const [person, trait] = [people[id], traits.find((each) => each.id === column)];
    if (!person || (!trait && column !== 'name')) return [];
    return { key, person, group: trait?.group, label: trait ? specOf(trait.schema).label : 'Name' };
  });
  if (cells.length === 0) return null;
  return (
    <Warning>
      Typed, but not recorded:
      {cells.slice(0, MOST_NAMED).map(({ key, person, group, label }) => (
        <button key={key} type="button" className="link target ml-3" onClick={() => show(person.id, group)}>
          {person.name}’s {label}
        </button>
      ))}
      {cells.length > MOST_NAMED && ` and ${cells.length - MOST_NAMED} more`}
    </Warning>
  );
}
