import { Plus, X } from 'lucide-react';
import { personRef } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Field } from '@/ui/forms/field';
import { idOrStandIn } from '@/ui/forms/field-text';
import { listOf, type ListControls } from '@/ui/forms/lists';

const row = { person: personRef('Target') };
export const targetsField = listOf(row);
type Targets = ListControls<typeof row>;

/** Everyone in the list so far, new names included. */
export const targetsIn = (state: Chronicle, { rows }: Targets): string[] =>
  rows.flatMap((each) => idOrStandIn(state, each.field('person')) ?? []);

/** `first` is the number of the first row, where an earlier target has a box of its own. */
export function TargetList({ list, first = 1 }: { list: Targets; first?: number }) {
  const named = targetsIn(useChronicle(), list);
  return (
    <div role="group" aria-label="Named targets" className="flex flex-col gap-1">
      {list.rows.map((each, place) => (
        <div key={place} className="flex items-start gap-1">
          <Field
            {...each.field('person')}
            hideLabel
            label={`Target ${place + first}`}
            placeholder={`Target ${place + first}`}
            className="flex-1"
            offer={({ id }) => each.field('person').text === '' && !named.includes(id)}
          />
          <Button look="quiet" icon={X} aria-label={`Remove target ${place + first}`} onClick={() => each.remove()} />
        </div>
      ))}
      <Button look="quiet" icon={Plus} className="min-h-7 self-start" onClick={() => list.add()}>
        {list.rows.length + first > 1 ? 'Another target' : 'Name a target'}
      </Button>
    </div>
  );
}
