import { Autocomplete } from '@base-ui/react/autocomplete';
import { UserPlus } from 'lucide-react';
import { useLayoutEffect, useState, type ComponentProps } from 'react';
import { absentees, absentLast } from '@/chronicle/people/check-in';
import { addPeople, personId } from '@/chronicle/people/entries';
import { peopleIn, roster } from '@/chronicle/people/people';
import type { Person } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import { selectedScene, useSelectedScene } from '@/store/selected-scene';
import { useSkein } from '@/store/store';
import { Button, Chip } from '@/ui/controls/button';
import { INLINE_LIST } from '@/ui/controls/inline-list';
import { keyOf } from '@/ui/controls/keys';
import { nameInText, personInText, pickedText } from './field-text';
import { begins, peopleLike } from './name-search';
import { reveal } from './scrolling';

const MOST_OFFERED = 8;

/** Puts a new name on the roster, in the selected scene, and gives the person's id. */
async function addByName(name: string, kind: string): Promise<string | undefined> {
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
  const state = {
    people: useSkein(({ present }) => present.people),
    night: useSkein(({ present }) => present.night),
    sets: { nightsPresent: useSkein(({ present }) => present.sets.nightsPresent) },
  };
  const scene = useSelectedScene();
  const [browsing, setBrowsing] = useState(false);
  const picked = personInText(state, text);
  const name = nameInText(state, text);
  const isNew = !picked && name.trim() !== '';
  const listed =
    isNew || (browsing && !picked)
      ? peopleLike(roster(state), name, scene, absentees(state)).slice(0, MOST_OFFERED)
      : [];
  const offered = offer && !isNew && listed.length === 0 ? absentLast(state, peopleIn(state, scene).filter(offer)) : [];
  // Enter completes a name that is begun. One that only holds those letters waits for an arrow key.
  const highlights = listed[0] !== undefined && (browsing || begins(name, listed[0]));

  // What is offered lies under the box, which may be at the foot of the panel.
  useLayoutEffect(() => {
    const box = document.activeElement;
    if ((isNew || browsing) && box && box.id === input.id) reveal(box.parentElement);
  }, [name, isNew, browsing, input.id]);

  function pick(id: string) {
    setBrowsing(false);
    onText(pickedText(id));
  }
  const add = () => void addByName(name, newKind).then((id) => id && pick(id));
  return (
    // The list is in the page's flow, as a popup would lie over the form and hide it from a screen reader.
    <Autocomplete.Root
      {...INLINE_LIST}
      open={listed.length > 0}
      items={listed.map(({ id }) => id)}
      value={name}
      onValueChange={(value, { reason }) => {
        setBrowsing(false);
        if (reason === 'item-press' || reason === 'escape-key') return;
        const person = personInText(state, value);
        onText(person?.name === value ? pickedText(person.id) : value);
      }}
    >
      <Autocomplete.Input
        {...input}
        aria-expanded={listed.length > 0}
        {...(!highlights && { 'aria-activedescendant': '' })}
        placeholder={input.placeholder ?? 'Type a name'}
        onKeyDown={(event) => {
          const key = keyOf(event);
          if (!highlights && (key === 'ArrowDown' || key === 'Enter')) event.preventBaseUIHandler();
          if (key === 'ArrowDown') setBrowsing(true);
          if (!key.endsWith('Enter')) return;
          // Enter settles who is meant. It never sends the form, whose other boxes may be half written.
          event.preventDefault();
          if (isNew && listed.length === 0) add();
        }}
      />
      {listed.length > 0 && (
        <Autocomplete.List aria-label="People" className="mt-0.5 flex flex-wrap gap-1">
          {listed.map((person, index) => (
            <Autocomplete.Item
              key={person.id}
              value={person.id}
              index={index}
              onClick={() => pick(person.id)}
              className={({ highlighted }) =>
                `button min-h-7 max-w-full cursor-pointer rounded-full px-2.5 ${highlights && highlighted ? 'border-thread bg-chosen' : ''}`
              }
            >
              <span className="truncate">{person.name}</span>
            </Autocomplete.Item>
          ))}
        </Autocomplete.List>
      )}
      {offered.length > 0 && (
        <div className="mt-0.5 flex flex-wrap gap-1">
          {offered.slice(0, MOST_OFFERED).map((person) => (
            <Chip
              key={person.id}
              aria-pressed={person === picked}
              onClick={() => (person === picked ? onText('') : pick(person.id))}
            >
              {person.name}
            </Chip>
          ))}
        </div>
      )}
      {isNew && (
        <Button look="quiet" icon={UserPlus} className="min-h-7 max-w-full self-start" onClick={add}>
          <span className="truncate">{`Add ${name.trim()} to the roster`}</span>
        </Button>
      )}
    </Autocomplete.Root>
  );
}
