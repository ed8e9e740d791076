import { UserPlus } from 'lucide-react';
import { useId, type ComponentProps } from 'react';
import { matcher } from '@/basics/words';
import { addPeople, personId } from '@/chronicle/people/entries';
import { peopleIn, roster } from '@/chronicle/people/people';
import type { Person } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import { selectedScene, useSelectedScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { Button, Chip } from '@/ui/controls/button';
import { nameInText, personInText, pickedText } from './field-text';

const MOST_OFFERED = 8;
const MOST_SUGGESTED = 30;

/** Puts a new name on the roster, in the selected scene, and gives the person's id. */
export async function addByName(name: string, kind: string): Promise<string | undefined> {
  const entry = await recordEntry(addPeople, {
    people: [{ name: name.trim(), traits: { kind } }],
    scene: selectedScene(),
  });
  return entry && personId(entry);
}

interface Props {
  text: string;
  onText: (text: string) => void;
  /** Which people in the selected scene are offered a click away. */
  offer?: (person: Person) => boolean;
  /** The Kind of a person made on the spot. */
  newKind: string;
  input: ComponentProps<'input'>;
}

/** Anyone on the roster by name, those in the scene by one click, or someone new. */
export function PersonPicker({ text, onText, offer, newKind, input }: Props) {
  const list = useId();
  const state = { people: useSkein((skein) => skein.present.people) };
  const scene = useSelectedScene();
  const picked = personInText(state, text);
  const name = nameInText(state, text);
  const isNew = !picked && name.trim() !== '';
  const matches = matcher(name);
  const suggested = (picked ? [] : roster(state).filter((person) => matches(person.name))).slice(0, MOST_SUGGESTED);
  const offered = isNew ? suggested : offer ? peopleIn(state, scene).filter(offer) : [];

  const add = async () => {
    const id = await addByName(name, newKind);
    if (id) onText(pickedText(id));
  };
  return (
    <>
      <input
        {...input}
        list={list}
        value={name}
        placeholder={input.placeholder ?? 'Type a name'}
        onChange={({ target: { value } }) => {
          const person = personInText(state, value);
          onText(person?.name === value ? pickedText(person.id) : value);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || !isNew) return;
          // Enter completes a name that is begun, and makes a person only of one that matches nobody.
          event.preventDefault();
          if (suggested[0]) onText(pickedText(suggested[0].id));
          else void add();
        }}
      />
      <datalist id={list}>
        {!isNew && suggested.map((person) => <option key={person.id} value={person.name} />)}
      </datalist>
      {(offered.length > 0 || isNew) && (
        <div className="mt-0.5 flex flex-wrap gap-1">
          {offered.slice(0, MOST_OFFERED).map((person) => (
            <Chip
              key={person.id}
              aria-pressed={person === picked}
              onClick={() => onText(person === picked ? '' : pickedText(person.id))}
            >
              {person.name}
            </Chip>
          ))}
          {isNew && (
            <Button look="quiet" icon={UserPlus} className="min-h-7 max-w-full" onClick={() => void add()}>
              <span className="truncate">Add {name.trim()} to the roster</span>
            </Button>
          )}
        </div>
      )}
    </>
  );
}
