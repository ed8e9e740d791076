import * as v from 'valibot';
import { DAY, WEEK } from '@/basics/duration';
import { specOf } from '@/basics/fields';
import { leavesOf, withLeaf } from '@/basics/leaves';
import { lasting } from '@/basics/rulings';
import * as chronicle from '@/chronicle/chronicle-entries';
import { clashesOf } from '@/chronicle/clashes/clashes';
import { inFavourOf, leave } from '@/chronicle/clashes/settle';
import { secondsLeft } from '@/chronicle/effects/effects';
import * as effect from '@/chronicle/effects/entries';
import { longAbsence, takeBreak } from '@/chronicle/log/amendments';
import { joiningOf } from '@/chronicle/log/entry-set';
import { dataOf } from '@/chronicle/log/journal';
import {
  actionOf,
  correctById,
  correctionSchema,
  redo,
  renameDevice,
  restoreById,
  undo,
  voidById,
} from '@/chronicle/log/write';
import * as people from '@/chronicle/people/entries';
import { samePerson } from '@/chronicle/people/same-person';
import { setForSeveral } from '@/chronicle/people/set-for-several';
import type { Script } from '@/chronicle/script';
import { CLOCK_MODES, onPerson, onScene, openScenes } from '@/chronicle/state';
import * as scene from '@/chronicle/time/scene-entries';
import * as time from '@/chronicle/time/time-entries';
import { adjustParadox } from '@/rule-sets/ascension/record/paradox-pool';
import { ENGINE, TRAITS } from '../support/engine';
import { anyone, anyScene, chance, pick, type Move } from '../support/move';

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
  const known = TRAITS.filter(() => !chance(script, 5));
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
    return missing > 0 ? actionOf(people.addPeople, { people: added, scene: anyScene(s) }) : undefined;
  }),
  move(20, (s) => given(anyone(s), ({ id }) => actionOf(people.movePeople, { people: [id], scene: anyScene(s) }))),
  move(4, (s) => {
    const { id: trait, schema } = pick(s, TRAITS)!;
    return given(anyone(s), ({ id }) => actionOf(people.setTrait, { person: id, trait, value: anyValue(s, schema) }));
  }),
  move(0.5, (s) =>
    given(anyone(s), ({ id, name }) => actionOf(people.renamePerson, { person: id, name: newName(s), was: name })),
  ),
  move(1, (s) => {
    const { id: trait, schema } = pick(s, TRAITS)!;
    return given(anyone(s), ({ id }) =>
      actionOf(setForSeveral, { people: [id, anyone(s)!.id], trait, value: anyValue(s, schema) }),
    );
  }),
  // A mistyped name is noticed on the same night.
  move(1, (s) => {
    const [gone, kept] = [anyone(s), anyone(s)];
    if (!gone || !kept || !s.journal.entries.slice(-150).includes(joiningOf(s.journal, gone.id)!)) return undefined;
    return actionOf(samePerson, {
      person: gone.id,
      was: gone.name,
      as: kept.id,
      name: kept.namesake?.name ?? kept.name,
    });
  }),
  move(0.5, (s) => given(anyone(s), ({ id }) => actionOf(people.removePeople, { people: [id] }))),
  move(1, (s) => given(anyone(s), ({ id }) => actionOf(adjustParadox, { mage: id, change: s.random(-9, 3) }))),

  move(10, (s) =>
    openScenes(s.journal.state).length < 3
      ? actionOf(scene.openScene, { name: pick(s, ROOMS)!, mode: chance(s, 4) ? 'turns' : 'live' })
      : undefined,
  ),
  move(4, (s) =>
    given(ownScene(s), ({ id }) => actionOf(scene.setClockMode, { scene: id, mode: pick(s, CLOCK_MODES)! })),
  ),
  move(0.3, (s) =>
    given(ownScene(s), ({ id, name }) => actionOf(scene.renameScene, { scene: id, name: pick(s, ROOMS)!, was: name })),
  ),
  move(2, (s) => {
    const over = Object.keys(s.journal.state.sets.unraveling).filter(() => chance(s, 2));
    return given(ownScene(s), ({ id }) => actionOf(scene.endScene, { scene: id, over }));
  }),
  move(20, (s) => actionOf(time.nextTurn, { scene: anyScene(s), seconds: 3 })),
  move(5, (s) => actionOf(time.skip, { scene: anyScene(s), seconds: pick(s, [600, 600, 3600, 45])! })),
  move(1, () => actionOf(time.pauseAll, {})),
  move(8, () => actionOf(time.resumeAll, {})),
  move(0.5, (s) => actionOf(takeBreak, lately(s))),
  move(0.1, (s) => actionOf(longAbsence, lately(s))),
  move(0.7, () => actionOf(time.endNight, {})),
  move(100, (s) => {
    if (!s.journal.state.night.ended) return undefined;
    const end = openScenes(s.journal.state).flatMap(({ id }) => (chance(s, 4) ? [] : id));
    return actionOf(time.startNight, { passed: pick(s, [0, DAY, 2 * WEEK])!, end, keep: [anyEffect(s) ?? []].flat() });
  }),

  move(8, (s) =>
    actionOf(effect.addEffect, {
      label: pick(s, ['Blinded', 'Thick fog', 'Hasted', 'Marked'])!,
      bearer: anyBearer(s),
      duration: lasting(pick(s, DURATIONS)!, {}),
      modifiers: chance(s, 3) ? [{ to: 'Physical', value: -s.random(1, 3) }] : [],
      public: chance(s, 3),
    }),
  ),
  move(1, (s) =>
    given(anyEffect(s), (id) =>
      actionOf(effect.adjustEffect, { effect: id, change: chance(s, 2) ? 'extend' : 'shorten', seconds: 600 }),
    ),
  ),
  move(1, (s) =>
    given(anyEffect(s), (id) =>
      actionOf(effect.retimeEffect, { effect: id, duration: lasting(pick(s, DURATIONS)!, {}) }),
    ),
  ),
  move(0.3, (s) => given(anyEffect(s), (id) => actionOf(effect.passEffect, { effect: id, bearer: anyBearer(s) }))),
  move(0.5, (s) => given(anyEffect(s), (id) => actionOf(effect.showEffect, { effect: id, public: chance(s, 2) }))),
  // An ST clears out what lingers once there is more of it than there are people.
  move(20, (s, scale) =>
    Object.keys(s.journal.state.effects).length > scale.people / 2 || chance(s, 20)
      ? given(anyEffect(s), (id) => actionOf(effect.endEffect, { effect: id }))
      : undefined,
  ),
  move(20, ({ state }) => {
    const ended = Object.values(state.effects).filter((each) => secondsLeft(state, each) <= 0);
    return ended.length > 0 ? actionOf(effect.tellEnded, { effects: ended.map(({ id }) => id) }) : undefined;
  }),

  move(0.5, (s) => {
    const { id, schema, standard } = pick(
      s,
      ENGINE.sets.flatMap((set) => set.rulings ?? []),
    )!;
    const value = withOneChange(s, schema, standard);
    return v.is(schema, value) ? actionOf(chronicle.setRuling, { ruling: id, value }) : undefined;
  }),
  move(0.1, (s) => actionOf(chronicle.renameChronicle, { name: `The ${pick(s, FAMILY)} Chronicle` })),
  move(0.1, (s) => actionOf(chronicle.setCalendar, { date: s.random(0, 30_000) * DAY })),
  move(0.1, () => actionOf(chronicle.hideRuleSet, { set: 'unraveling', hidden: false })),

  move(5, () => undo),
  move(10, () => redo),
  move(1, (s) => voidById(recent(s).id)),
  move(1, (s) => given(pick(s, [...s.journal.amendments.voids.keys()].slice(0, 10)), restoreById)),
  move(0.1, (s) => renameDevice(`${pick(s, GIVEN)}’s phone`)),
  move(3, (s) => given(pick(s, clashesOf(s.journal)), leave)),
  move(2, (s) => given(pick(s, clashesOf(s.journal)), (clash) => inFavourOf(s.journal, clash))),
  move(2, (s) => {
    const entry = recent(s);
    return given(withOneChange(s, correctionSchema(s.journal, entry), dataOf(s.journal, entry)), (data) =>
      correctById(entry.id, data),
    );
  }),
];
