import { expect } from 'vitest';
import { must } from '@/basics/problem';
import { lasting } from '@/basics/rulings';
import { agendaWithClashes, CLASH } from '@/chronicle/clashes/agenda';
import { clashesOf } from '@/chronicle/clashes/clashes';
import { addEffect } from '@/chronicle/effects/entries';
import { entryWithId } from '@/chronicle/log/journal';
import { entryInWords } from '@/chronicle/log/wording';
import { renameDevice, type Action } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import type { Script } from '@/chronicle/script';
import { onPerson } from '@/chronicle/state';
import { openScene } from '@/chronicle/time/scene-entries';
import { fork, sync, waitAll } from '../support/devices';
import { newScript } from '../support/random-play';

export const act = (script: Script, action: Action) => must(script.tryAction(action));
export const lineOf = ({ journal }: Script, id: string) => entryInWords(journal, entryWithId(journal, id)!);
export const clashTitles = (script: Script) =>
  agendaWithClashes(script.journal, script.state).due.flatMap(({ kind, title }) => (kind === CLASH ? title : []));

export const hex = (script: Script, person: string, words = '1 hour') =>
  script.recordEntry(addEffect, {
    label: 'Hex',
    bearer: onPerson(person),
    duration: lasting(words, {}),
    modifiers: [],
    public: false,
  });

/** Ida and the Sleeper Ann in a hall in Turns, on a laptop and a phone. The phone acts a second after the laptop. */
export function twoDevices() {
  const a = newScript(1, undefined, 'laptop');
  act(a, renameDevice('Laptop'));
  const hall = a.recordEntry(openScene, { name: 'Hall', mode: 'turns' });
  const people = [
    { name: 'Ida', traits: { willpower: 6 } },
    { name: 'Ann', traits: { kind: 'sleeper' } },
  ];
  a.recordEntry(addPeople, { scene: hall, people });
  const b = fork(a, 'phone');
  act(b, renameDevice('Phone'));

  /** Merges both ways, checks that both show one game, and gives its clashes. */
  function meet() {
    sync(a, b);
    a.wall = b.wall = Math.max(a.wall, b.wall);
    expect(b.state).toEqual(a.state);
    expect(clashesOf(b.journal)).toEqual(clashesOf(a.journal));
    return clashesOf(a.journal);
  }
  const wait = (seconds: number) => waitAll([a, b], seconds);
  /** Each does the same thing, apart. */
  const each = <T>(deed: (script: Script) => T) => [a, b].map((script) => (wait(1), deed(script))) as [T, T];
  meet();
  return { a, b, hall, ida: a.person('Ida'), ann: a.person('Ann'), meet, wait, each };
}
