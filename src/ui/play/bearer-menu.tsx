import { useId } from 'react';
import { peopleIn } from '@/chronicle/people/people';
import { onPerson, onScene, type Bearer } from '@/chronicle/state';
import { useChronicle } from '@/store/store';

interface Props {
  label: string;
  value: Bearer;
  onChange: (bearer: Bearer) => void;
}

/** Any scene, or anyone in one. */
export function BearerMenu({ label, value, onChange }: Props) {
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
        value={value.id}
        onChange={({ target }) => onChange(state.scenes[target.value] ? onScene(target.value) : onPerson(target.value))}
      >
        {Object.values(state.scenes).map((scene) => (
          <optgroup key={scene.id} label={scene.name}>
            <option value={scene.id}>{scene.name} (the scene)</option>
            {peopleIn(state, scene.id).map((person) => (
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
