import { useMemo, useState } from 'react';
import { unmarked } from '@/basics/direction';
import { actionOf } from '@/chronicle/log/write';
import { samePerson } from '@/chronicle/people/same-person';
import type { Person } from '@/chronicle/state';
import { runAction } from '@/store/actions';
import { useSkein } from '@/store/store';
import { Button } from '@/ui/controls/button';
import { Segmented } from '@/ui/controls/choices';
import { AmendmentPreview } from './amendment-preview';

interface Props {
  /** Their name and sheet stay, unless the ST chooses the other's. */
  one: string;
  other: string;
  /** Called once it is recorded or called off. */
  onDone: () => void;
}

function Confirmation({ kept, gone, onDone }: { kept: Person; gone: Person; onDone: () => void }) {
  const [person, as] = [gone.id, kept.id];
  const [was, name] = [unmarked(gone.name), unmarked(kept.namesake?.name ?? kept.name)];
  const action = useMemo(() => actionOf(samePerson, { person, was, as, name }), [person, was, as, name]);
  return (
    <>
      <p className="text-soft">{`All that names ${gone.name} will apply to ${kept.name}.`}</p>
      <AmendmentPreview action={action} />
      <div className="flex flex-wrap gap-1.5">
        <Button look="primary" onClick={() => void runAction(action).then((id) => id && onDone())}>
          Make them the same person
        </Button>
        <Button look="quiet" onClick={onDone}>
          Cancel
        </Button>
      </div>
    </>
  );
}

/** Makes one person of two, after showing what else that would change. */
export function SamePerson({ one, other, onDone }: Props) {
  const people = useSkein(({ present }) => present.people);
  const [chosen, choose] = useState(one);
  const [kept, gone] = (chosen === other ? [other, one] : [one, other]).map((id) => people[id]);
  if (!kept || !gone) return null;
  return (
    <div role="group" aria-label="Same person" className="flex flex-col gap-2">
      <Segmented
        label="Whose name and sheet stay"
        options={[one, other].map((id) => ({ value: id, label: people[id]?.name }))}
        value={kept.id}
        onChange={choose}
      />
      <Confirmation {...{ kept, gone, onDone }} />
    </div>
  );
}
