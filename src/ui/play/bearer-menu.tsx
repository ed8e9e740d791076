import { useId, type KeyboardEvent } from 'react';
import { absentLast } from '@/chronicle/people/check-in';
import { peopleIn } from '@/chronicle/people/people';
import { onPerson, onScene, type Bearer } from '@/chronicle/state';
import { useChronicle } from '@/store/store';
import { keyOf } from '@/ui/controls/keys';

interface Props {
  label: string;
  value: Bearer;
  onChange: (bearer: Bearer) => void;
  /** The names of several people, shown in place of `value`. */
  several?: string;
  /** Choosing records an entry, so keys open the list rather than stepping through it. */
  records?: boolean;
}

function openRatherThanStep(event: KeyboardEvent<HTMLSelectElement>): void {
  if (!/^(Shift\+)?(Arrow.+|Page.+|Home|End|\S)$/.test(keyOf(event))) return;
  event.preventDefault();
  // Safari lacks it, and there Space opens the list.
  if ('showPicker' in HTMLSelectElement.prototype) event.currentTarget.showPicker();
}

/** Any scene, or anyone in one. */
export function BearerMenu({ label, value, onChange, several, records }: Props) {
  const state = useChronicle();
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className="text-soft">
        {label}
      </label>
      <select
        id={id}
        className="input"
        value={several ? '' : value.id}
        onKeyDown={records ? openRatherThanStep : undefined}
        onChange={({ target }) => onChange(state.scenes[target.value] ? onScene(target.value) : onPerson(target.value))}
      >
        {several && <option value="">{several}</option>}
        {Object.values(state.scenes).map((scene) => (
          <optgroup key={scene.id} label={scene.name}>
            <option value={scene.id}>{scene.name} (the scene)</option>
            {absentLast(state, peopleIn(state, scene.id)).map((person) => (
              <option key={person.id} value={person.id}>
                {person.name}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </div>
  );
}
