import { Anchor } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted, listed } from '@/basics/words';
import { movePeople } from '@/chronicle/people/entries';
import { openScenes } from '@/chronicle/state';
import { recordEntry } from '@/store/actions';
import { useAgenda, useChronicle } from '@/store/store';
import { Button } from '@/ui/controls/button';

interface Props {
  chosen: readonly string[];
  /** How many more are ticked, but hidden by a search. */
  leftOut?: number;
  onDone: () => void;
  /** More things to do with them. */
  children?: ReactNode;
}

/** A bar that sends the chosen people to any scene in one click. */
export function MovePeople({ chosen, leftOut = 0, onDone, children }: Props) {
  const state = useChronicle();
  const { running } = useAgenda();
  const people = chosen.flatMap((id) => state.people[id] ?? []);
  if (people.length === 0) return null;
  const notIn = (scene: string) => people.filter((person) => person.scene !== scene).map(({ id }) => id);
  return (
    <div
      role="group"
      aria-label="Move the chosen people"
      className="sticky bottom-2 z-20 flex flex-wrap items-center gap-2 rounded-xl border border-thread bg-chosen px-3 py-2 floating phone:gap-1.5 phone:px-2"
    >
      <span className="phone:basis-full">
        Move {people.length === 1 ? people[0]?.name : counted(people.length, 'person', 'people')} to
      </span>
      {Object.values(state.scenes)
        .filter(({ id }) => notIn(id).length > 0)
        .map(({ id, name }) => (
          <Button
            key={id}
            onClick={() => {
              void recordEntry(movePeople, { people: notIn(id), scene: id });
              onDone();
            }}
          >
            {name}
          </Button>
        ))}
      <div className="ml-auto flex flex-wrap justify-end gap-2">
        {children}
        <Button look="quiet" onClick={onDone}>
          Cancel
        </Button>
      </div>
      {openScenes(state).map(({ id, name }) => {
        const wards = running.flatMap(({ bearer, trigger, label }) =>
          bearer.id === id && trigger !== undefined ? label : [],
        );
        return (
          wards.length > 0 &&
          notIn(id).length > 0 && (
            <p key={id} className="w-full phone:line-clamp-2">
              <Anchor className="mr-1.5 inline size-4 align-[-2px]" />
              <span>{`Armed in ${name}: ${listed(wards, 3)}`}</span>
            </p>
          )
        );
      })}
      {leftOut > 0 && (
        <p className="w-full text-soft">
          This leaves out {counted(leftOut, 'ticked person', 'ticked people')} whom the search hides.
        </p>
      )}
    </div>
  );
}
