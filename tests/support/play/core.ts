import * as v from 'valibot';
import { longAbsence, takeBreak } from '@/chronicle/amendments';
import { adjustParadox } from '@/chronicle/ascension/paradox-pool';
import * as chronicle from '@/chronicle/core/chronicle-entries';
import * as effect from '@/chronicle/core/effect-entries';
import * as people from '@/chronicle/core/people-entries';
import * as scene from '@/chronicle/core/scene-entries';
import * as time from '@/chronicle/core/time-entries';
import { secondsLeft } from '@/chronicle/effects';
import { dataOf } from '@/chronicle/journal';
import { ALL_SETS } from '@/chronicle/registry';
import type { Script } from '@/chronicle/script';
import { CLOCK_MODES, onPerson, onScene, openScenes } from '@/chronicle/state';
import { traitsOf } from '@/chronicle/traits';
import { act, correctById, correctionSchema, redo, undo, voidById } from '@/chronicle/write';
import { DAY, WEEK } from '@/rules/duration';
import { specOf } from '@/rules/fields';
import { leavesOf, withLeaf } from '@/rules/leaves';
import { lasting } from '@/rules/rulings';
import { anyone, anyScene, chance, pick, type Move } from './moves';

const GIVEN = ['Ada', 'Bram', 'Céleste', 'Dov', 'Edda', 'Farid', 'Greta', 'Hugo', 'Ines', 'Jun', 'Kasia', 'Søren'];
const FAMILY = ['Marsh', 'Quill', 'Vane', 'Okafor', 'Crane', 'Ferrant', 'Reyl', 'Halloway', 'Ash', 'Thorne'];
const ROOMS = ['Ballroom', 'Alley', 'Crypt', 'Library', 'Rooftop', 'Chantry', 'Docks'];
const DURATIONS = ['3 turns', '10 minutes', '1 hour', '1 scene', '2 days', '1 month', 'indefinite'];

const newName = (script: Script) => `${pick(script, GIVEN)} ${pick(script, FAMILY)} ${script.random(1, 9999)}`;
const anyEffect = (script: Script) => pick(script, Object.keys(script.journal.state.effects));
const ownScene = (script: Script) => pick(script, openScenes(script.journal.state));
const recent = (script: Script) => pick(script, script.journal.entries.slice(-40))!;

function anyBearer(script: Script) {
  const person = anyone(script);
  return person && !chance(script, 4) ? onPerson(person.id) : onScene(anyScene(script));
}

/** A value that a number or choice field accepts. */
function anyValue(script: Script, schema) {
  const { bounds, options, control } = specOf(schema);
  if (bounds) return script.random(Math.max(bounds[0], 0), Math.max(bounds[0], Math.min(bounds[1], 6)));
  return control === 'choice' ? pick(script, options!)!.value : undefined;
}

function withOneChange(script: Script, schema, value) {
  const leaf = pick(script, leavesOf(schema, value));
  const other = leaf && anyValue(script, leaf.schema);
  return leaf && other !== undefined ? withLeaf(value, leaf.path, other) : undefined;
}

function newPerson(script: Script) {
  const known = traitsOf(ALL_SETS).filter(() => !chance(script, 5));
  const traits = known
    .map(({ id, schema }) => [id, anyValue(script, schema)])
    .filter(([, value]) => value !== undefined);
  return {
    name: newName(script),
    traits: { ...Object.fromEntries(traits), kind: chance(script, 3) ? 'sleeper' : 'mage' },
  };
}

const move = (weight: number, make: Move['make']): Move => ({ weight, make });
const given = <T>(value: T | undefined, make: (value: T) => ReturnType<Move['make']>) =>
  value === undefined ? undefined : make(value);
const lately = (script: Script) => ({
  from: script.state.time.now - script.random(1, 900) * 1000,
  to: script.state.time.now,
});

export const moves: Move[] = [
  move(15, (s, scale) => {
    const missing = scale.people - Object.keys(s.journal.state.people).length;
    const added = Array.from({ length: Math.min(missing, s.random(1, 8)) }, () => newPerson(s));
    return missing > 0 ? act(people.addPeople, { people: added, scene: anyScene(s) }) : undefined;
  }),
  move(20, (s) => given(anyone(s), ({ id }) => act(people.movePeople, { people: [id], scene: anyScene(s) }))),
  move(4, (s) => {
    const { id: trait, schema } = pick(s, traitsOf(ALL_SETS))!;
    return given(anyone(s), ({ id }) => act(people.setTrait, { person: id, trait, value: anyValue(s, schema) }));
  }),
  move(0.5, (s) =>
    given(anyone(s), ({ id, name }) => act(people.renamePerson, { person: id, name: newName(s), was: name })),
  ),
  move(0.5, (s) => given(anyone(s), ({ id }) => act(people.removePeople, { people: [id] }))),
  move(1, (s) => given(anyone(s), ({ id }) => act(adjustParadox, { mage: id, change: s.random(-9, 3) }))),

  move(10, (s) =>
    openScenes(s.journal.state).length < 3
      ? act(scene.openScene, { name: pick(s, ROOMS)!, mode: chance(s, 4) ? 'turns' : 'live' })
      : undefined,
  ),
  move(4, (s) => given(ownScene(s), ({ id }) => act(scene.setClockMode, { scene: id, mode: pick(s, CLOCK_MODES)! }))),
  move(0.3, (s) =>
    given(ownScene(s), ({ id, name }) => act(scene.renameScene, { scene: id, name: pick(s, ROOMS)!, was: name })),
  ),
  move(2, (s) => {
    const over = Object.keys(s.journal.state.sets.unraveling).filter(() => chance(s, 2));
    return given(ownScene(s), ({ id }) => act(scene.endScene, { scene: id, over }));
  }),
  move(20, (s) => act(time.nextTurn, { scene: anyScene(s), seconds: 3 })),
  move(5, (s) => act(time.skip, { scene: anyScene(s), seconds: pick(s, [600, 600, 3600, 45])! })),
  move(1, () => act(time.pauseAll, {})),
  move(8, () => act(time.resumeAll, {})),
  move(0.5, (s) => act(takeBreak, lately(s))),
  move(0.1, (s) => act(longAbsence, lately(s))),
  move(0.1, (s) => act(time.clockSteppedBack, { by: s.random(2000, 3_600_000) })),
  move(0.7, () => act(time.endNight, {})),
  move(100, (s) => {
    if (!s.journal.state.night.ended) return undefined;
    const end = openScenes(s.journal.state).flatMap(({ id }) => (chance(s, 4) ? [] : id));
    return act(time.startNight, { passed: pick(s, [0, DAY, 2 * WEEK])!, end, keep: [anyEffect(s) ?? []].flat() });
  }),

  move(8, (s) =>
    act(effect.addEffect, {
      label: pick(s, ['Blinded', 'Thick fog', 'Hasted', 'Marked'])!,
      bearer: anyBearer(s),
      duration: lasting(pick(s, DURATIONS)!, {}),
      modifiers: chance(s, 3) ? [{ to: 'Physical', value: -s.random(1, 3) }] : [],
      public: chance(s, 3),
    }),
  ),
  move(1, (s) =>
    given(anyEffect(s), (id) =>
      act(effect.adjustEffect, { effect: id, change: chance(s, 2) ? 'extend' : 'shorten', seconds: 600 }),
    ),
  ),
  move(1, (s) =>
    given(anyEffect(s), (id) => act(effect.retimeEffect, { effect: id, duration: lasting(pick(s, DURATIONS)!, {}) })),
  ),
  move(0.3, (s) => given(anyEffect(s), (id) => act(effect.passEffect, { effect: id, bearer: anyBearer(s) }))),
  move(0.5, (s) => given(anyEffect(s), (id) => act(effect.showEffect, { effect: id, public: chance(s, 2) }))),
  // An ST clears out what lingers once there is more of it than there are people.
  move(20, (s, scale) =>
    Object.keys(s.journal.state.effects).length > scale.people / 2 || chance(s, 20)
      ? given(anyEffect(s), (id) => act(effect.endEffect, { effect: id }))
      : undefined,
  ),
  move(20, ({ state }) => {
    const ended = Object.values(state.effects).filter((each) => secondsLeft(state, each) <= 0);
    return ended.length > 0 ? act(effect.tellEnded, { effects: ended.map(({ id }) => id) }) : undefined;
  }),

  move(0.5, (s) => {
    const { id, schema, standard } = pick(
      s,
      ALL_SETS.flatMap((set) => set.rulings ?? []),
    )!;
    const value = withOneChange(s, schema, standard);
    return v.is(schema, value) ? act(chronicle.setRuling, { ruling: id, value }) : undefined;
  }),
  move(0.1, (s) => act(chronicle.renameChronicle, { name: `The ${pick(s, FAMILY)} Chronicle` })),
  move(0.1, (s) => act(chronicle.setCalendar, { date: s.random(0, 30_000) * DAY })),
  move(0.1, () => act(chronicle.hideRuleSet, { set: 'unraveling', hidden: false })),

  move(5, () => undo),
  move(10, () => redo),
  move(1, (s) => voidById(recent(s).id)),
  move(2, (s) => {
    const entry = recent(s);
    return given(withOneChange(s, correctionSchema(s.journal, entry), dataOf(s.journal, entry)), (data) =>
      correctById(entry.id, data),
    );
  }),
];
