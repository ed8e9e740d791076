import { expect, test } from 'vitest';
import { lasting } from '@/basics/rulings';
import { actionOf, correctById } from '@/chronicle/log/write';
import { addPeople, movePeople, removePeople } from '@/chronicle/people/entries';
import { Script } from '@/chronicle/script';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { paradoxPoolOf } from '@/rule-sets/ascension/record/paradox-pool';
import { beginRitual, castEffect, continueRitual, disruptRitual } from '@/rule-sets/dusk/record/entries';
import { openRituals, progressOf } from '@/rule-sets/dusk/record/rituals';
import type { Plan } from '@/rule-sets/dusk/rules/plan';
import { ENGINE } from '../../../support/engine';

const flags = { planned: true, aggravated: false, enchanting: false, allOrNothing: false };
const plan: Plan = { spheres: { life: 3 }, vulgarity: 'vulgar', feat: 'mighty', interval: 600, ...flags };
const casting = { name: 'Ivy', plan, required: 5 };
const roll = { successes: 2, botch: false, difficulty: 7, threshold: 0, willpower: false, harder: false, saved: false };
const outcome = { successes: 5, degree: 'success', paradox: 4, levels: 0, damageType: 'lethal' } as const;

function begun() {
  const script = new Script(ENGINE, { name: 'Test', at: 1e12, origin: 0, seed: 1 });
  const scene = script.recordEntry(openScene, { name: 'Hall', mode: 'paused' });
  script.recordEntry(addPeople, { scene, people: [{ name: 'Ada', traits: {} }] });
  const mage = script.person('Ada');
  const ritual = script.recordEntry(beginRitual, { mage, ...casting, roll });
  return { script, scene, mage, ritual, agenda: () => agendaOf(script.state, ENGINE.sets) };
}

test('a timed roll falls due on the mage’s own clock, wherever they go', () => {
  const { script, scene, mage, ritual, agenda } = begun();
  const yard = script.recordEntry(openScene, { name: 'Yard', mode: 'paused' });
  script.recordEntry(skip, { scene: yard, seconds: 5000 });
  script.recordEntry(skip, { scene, seconds: 400 });
  script.recordEntry(movePeople, { people: [mage], scene: yard });
  script.recordEntry(skip, { scene: yard, seconds: 199 });
  expect(agenda().due).toEqual([]);
  script.recordEntry(skip, { scene: yard, seconds: 1 });
  expect(agenda().due).toMatchObject([{ title: 'Ada: roll for Ivy', detail: '2 of 5 successes after 1 roll' }]);
  script.recordEntry(continueRitual, { ritual, ...casting, roll });
  expect(agenda().due).toEqual([]);
});

test('a botched ritual takes no more rolls, and owes its Paradox', () => {
  const { script, ritual, agenda } = begun();
  script.recordEntry(disruptRitual, { ritual, broken: true });
  expect(script.tryAction(actionOf(continueRitual, { ritual, ...casting, roll })).ok).toBe(false);
  expect(agenda().due).toMatchObject([{ title: 'Ada: Paradox for Ivy' }]);
});

test('ending charges Paradox once, flags the pool and starts the timer', () => {
  const { script, mage, ritual, agenda } = begun();
  const end = actionOf(castEffect, { mage, ritual, ...casting, ...outcome, lasts: lasting('1 day', {}) });
  expect([script.tryAction(end).ok, script.tryAction(end).ok]).toEqual([true, false]);
  expect(paradoxPoolOf(script.state, mage)).toBe(4);
  expect(agenda().running).toMatchObject([
    { label: 'Paradox pool 4', warning: true, route: 'dusk?view=pools' },
    { label: 'Ivy', length: 86_400 },
  ]);
});

test('correcting a roll changes what is stored', () => {
  const { script, mage, ritual } = begun();
  script.tryAction(correctById(ritual, { mage, ...casting, roll: { ...roll, successes: 4 } }));
  expect(openRituals(script.state).map(progressOf)).toMatchObject([{ stored: 4 }]);
});

test('a ritual goes with its mage', () => {
  const { script, mage } = begun();
  script.recordEntry(removePeople, { people: [mage] });
  expect(openRituals(script.state)).toEqual([]);
});

test('saving a botch holds the next roll back by a turn', () => {
  const { script, scene, ritual, agenda } = begun();
  script.recordEntry(continueRitual, { ritual, ...casting, roll: { ...roll, botch: true, saved: true, turn: 3 } });
  script.recordEntry(skip, { scene, seconds: 602 });
  expect(agenda().due).toEqual([]);
  script.recordEntry(skip, { scene, seconds: 1 });
  expect(agenda().due).toMatchObject([{ title: 'Ada: roll for Ivy', detail: '1 of 5 successes after 2 rolls' }]);
});
