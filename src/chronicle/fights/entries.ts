import * as v from 'valibot';
import { flag, length, whole } from '@/basics/fields';
import { listed } from '@/basics/words';
import { defineEntry } from '@/chronicle/log/entry';
import { changePerson } from '@/chronicle/people/entries';
import { place } from '@/chronicle/people/people';
import { idSchema, NO_PERSON, personRef, sceneRef } from '@/chronicle/references';
import type { Chronicle } from '@/chronicle/state';
import { setClockMode } from '@/chronicle/time/scene-entries';
import { nextTurn } from '@/chronicle/time/time-entries';
import { actingIn, goesFirst, nextIn, placeIn, type Fight } from './order';

export const NO_FIGHT = 'There is no fight in that scene.';
const NOT_FIGHTING = 'That person is not in the fight.';
const GONE_ALREADY = 'They have left the fight already.';

export const initiativeField = whole('Initiative', 0, 99);
const fighter = v.object({ person: personRef('Fighter'), initiative: initiativeField });
const inScene = { scene: idSchema };
const ofFighter = { ...inScene, person: personRef('Fighter') };

function handTo(state: Chronicle, scene: string, fight: Fight, person: string | undefined): void {
  if (person === undefined) delete fight.acting;
  else fight.acting = { person, turn: state.scenes[scene]?.turns ?? 0 };
  delete fight.order[placeIn(fight, person)]?.holding;
}

/** If they were acting, the action passes on; after the last, it waits at the one before for Next. */
export function takeOut(state: Chronicle, scene: string, person: string): string | undefined {
  const fight = state.sets.fights[scene];
  const at = fight ? placeIn(fight, person) : -1;
  if (!fight || at < 0) return fight ? GONE_ALREADY : NO_FIGHT;
  if (actingIn(state, scene) === person) {
    const next = nextIn(state, scene);
    handTo(state, scene, fight, next?.newTurn === false ? next.person : fight.order[at - 1]?.person);
  }
  fight.order.splice(at, 1);
  return undefined;
}

/** It puts the scene in Turns too. */
export const startFight = defineEntry({
  type: 'fight.start',
  setsModes: true,
  schema: v.object({ scene: sceneRef('Scene'), fighters: v.pipe(v.array(fighter), v.nonEmpty()) }),
  check: (state, { scene }, { id }) =>
    state.sets.fights[scene] && state.sets.fights[scene].startedBy !== id
      ? 'A fight is under way there already.'
      : undefined,
  apply(state, { scene, fighters }, filing) {
    const refusal = setClockMode.apply(state, { scene, mode: 'turns' }, filing);
    if (refusal) return refusal;
    const here = fighters.filter(({ person }) => state.people[person]?.scene === scene);
    if (state.sets.fights[scene]) return filing.lost?.('A fight was under way there already.');
    if (here.length < fighters.length) filing.lost?.('Someone in its order was not in that scene.');
    const order = [...new Map(here.map((each) => [each.person, each])).values()];
    state.sets.fights[scene] = { startedBy: filing.id, order: order.sort((a, b) => goesFirst(state, a, b)) };
  },
  describe({ scene, fighters }, name) {
    const order = fighters.toSorted((a, b) => b.initiative - a.initiative);
    return `${name(scene)}: a fight, with ${listed(
      order.map((each) => `${name(each.person)} ${each.initiative}`),
      8,
    )}`;
  },
});

/** `held` lets their place pass. With `seconds`, the order has come round, and it is the next turn. */
export const nextFighter = defineEntry({
  type: 'fight.next',
  schema: v.object({
    ...inScene,
    to: idSchema,
    held: v.optional(idSchema),
    seconds: v.optional(length('Length of the turn')),
  }),
  series: ({ scene }) => nextTurn.series?.({ scene, seconds: 0 }),
  apply(state, { scene, to, held, seconds }, filing) {
    const fight = state.sets.fights[scene];
    if (!fight) return NO_FIGHT;
    if (placeIn(fight, to) < 0 && seconds === undefined) return NOT_FIGHTING;
    const holder = fight.order[placeIn(fight, held)];
    if (holder) holder.holding = true;
    if (seconds !== undefined) nextTurn.apply(state, { scene, seconds }, filing);
    if (placeIn(fight, to) >= 0) handTo(state, scene, fight, to);
  },
  describe: ({ scene, to, held, seconds }, name) =>
    `${name(scene)}: ${held ? `${name(held)} holds; ` : ''}${seconds === undefined ? '' : 'next turn; '}${name(to)} acts`,
});

/** One who held acts now, ahead of whoever was about to, and keeps that place from here on. */
export const stepIn = defineEntry({
  type: 'fight.step-in',
  schema: v.object(ofFighter),
  series: ({ scene }) => nextTurn.series?.({ scene, seconds: 0 }),
  apply(state, { scene, person }) {
    const fight = state.sets.fights[scene];
    const holder = fight?.order[placeIn(fight, person)];
    if (!fight || !holder?.holding) return fight ? 'That person is not holding.' : NO_FIGHT;
    const ahead = fight.order[placeIn(fight, actingIn(state, scene))];
    if (ahead && ahead.person !== person) {
      fight.order.splice(placeIn(fight, person), 1);
      fight.order.splice(placeIn(fight, ahead.person), 0, Object.assign(holder, { initiative: ahead.initiative }));
    }
    handTo(state, scene, fight, person);
  },
  describe: ({ scene, person }, name) => `${name(scene)}: ${name(person)} steps in`,
});

/** Someone joins, from wherever they are, or is given another initiative. Whoever acts goes on acting. */
export const placeFighter = defineEntry({
  type: 'fight.place',
  schema: v.object({ ...inScene, ...fighter.entries, hidden: v.optional(flag('Off the second screen')) }),
  apply(state, { scene, person: id, initiative, hidden }, { sets }) {
    const [fight, person] = [state.sets.fights[scene], state.people[id]];
    if (!fight || !person) return fight ? NO_PERSON : NO_FIGHT;
    if (person.scene !== scene) changePerson(state, sets, person, () => place(state, person, scene));
    const known = placeIn(fight, id) >= 0;
    // Until anyone has acted, mending an initiative may change who is first.
    if (!known || fight.acting) handTo(state, scene, fight, actingIn(state, scene));
    const [before] = known ? fight.order.splice(placeIn(fight, id), 1) : [];
    const placed = { ...before, person: id, initiative, ...(hidden && { hidden }) };
    const behind = fight.order.findIndex((other) => goesFirst(state, placed, other) < 0);
    fight.order.splice(behind < 0 ? fight.order.length : behind, 0, placed);
  },
  describe: ({ scene, person, initiative }, name) =>
    `${name(scene)}: ${name(person)} fights at initiative ${initiative}`,
});

export const leaveFight = defineEntry({
  type: 'fight.leave',
  schema: v.object(ofFighter),
  apply: (state, { scene, person }) => takeOut(state, scene, person),
  alreadySo: GONE_ALREADY,
  describe: ({ scene, person }, name) => `${name(scene)}: ${name(person)} leaves the fight`,
});

/** The whole order on the second screen, or with `person`, one name in it. */
export const showOrder = defineEntry({
  type: 'fight.show',
  schema: v.object({ ...inScene, person: v.optional(idSchema), shown: flag('On the second screen') }),
  apply(state, { scene, person, shown }) {
    const fight = state.sets.fights[scene];
    const own = fight?.order[placeIn(fight, person)];
    if (!fight || (person !== undefined && !own)) return fight ? NOT_FIGHTING : NO_FIGHT;
    if (own) own.hidden = !shown;
    else fight.shown = shown;
  },
  describe: ({ scene, person, shown }, name) =>
    `${name(scene)}: ${person ? name(person) : 'the order'} is ${shown ? 'on' : 'off'} the second screen`,
});

export const fightEntries = [startFight, nextFighter, stepIn, placeFighter, leaveFight, showOrder];
