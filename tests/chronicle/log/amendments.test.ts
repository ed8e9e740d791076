// Undo, voids and corrections, on one device and on two that merge.
import { describe, expect, test } from 'vitest';
import { lasting, turnSeconds } from '@/basics/rulings';
import { setRuling } from '@/chronicle/chronicle-entries';
import { inFavourOf } from '@/chronicle/clashes/settle';
import { secondsLeft } from '@/chronicle/effects/effects';
import { addEffect } from '@/chronicle/effects/entries';
import { dataOf, entryWithId } from '@/chronicle/log/journal';
import { logReader, logRows } from '@/chronicle/log/log-lines';
import { actionOf, correctById, redo, restoreById, toRedo, undo, voidById, withNewcomers } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import type { Script } from '@/chronicle/script';
import { onPerson } from '@/chronicle/state';
import { skip } from '@/chronicle/time/time-entries';
import { fork, sync } from '../../support/devices';
import { journalOf } from '../../support/engine';
import { newScript, randomPlay } from '../../support/random-play';
import { act, hex, lineOf, twoDevices } from '../two-devices';

const correct = (script: Script, id: string, changes: object) =>
  act(script, correctById(id, { ...dataOf(script.journal, entryWithId(script.journal, id)!)!, ...changes }));
const effects = (script: Script) => Object.keys(script.state.effects);

describe('Undo and Redo', () => {
  test('are the device’s own, while the Log can void anyone’s', () => {
    const { a, b, ida, each, meet } = twoDevices();
    const [own, other] = each((s) => hex(s, ida));
    meet();
    act(a, undo);
    meet();
    expect([effects(a), toRedo(b.journal)]).toEqual([[other], undefined]);
    hex(b, ida);
    act(b, undo);
    meet();
    act(a, redo);
    expect(effects(a)).toEqual([own, other]);
    act(a, voidById(other));
    expect([meet(), effects(b)]).toEqual([[], [own]]);
  });

  test('reach entries that are anyone’s, and Redo lifts both devices’ undoing of one', () => {
    const old = newScript();
    old.recordEntry(addPeople, { scene: 'elsewhere', people: [{ name: 'Ida', traits: {} }] });
    const [a, b] = [fork(old, 'laptop'), fork(old, 'phone')];
    for (const script of [a, b]) act(script, undo);
    sync(a, b);
    expect(a.state.people).toEqual({});
    act(a, redo);
    expect(Object.values(a.state.people)).toMatchObject([{ name: 'Ida' }]);
  });
});

test('Restore lifts every void that it has seen, and none that it has not', () => {
  const { a, b, ida, each, meet, wait } = twoDevices();
  const id = hex(a, ida);
  meet();
  each((s) => act(s, voidById(id)));
  meet();
  act(a, restoreById(id));
  expect([meet(), effects(b)]).toEqual([[], [id]]);
  each((s) => act(s, voidById(id)));
  wait(1);
  act(a, restoreById(id));
  meet();
  expect(effects(a)).toEqual([]);
});

describe('corrections', () => {
  test('of different fields both hold', () => {
    const { a, b, ida, meet } = twoDevices();
    const id = hex(a, ida);
    meet();
    correct(a, id, { label: 'Curse' });
    correct(b, id, { duration: lasting('2 hours', {}) });
    expect(meet()).toEqual([]);
    expect(a.state.effects[id]).toMatchObject({ label: 'Curse', words: '2 hours' });
  });

  test('of one field clash if they differ, and not if they agree', () => {
    const { a, b, ida, each, meet } = twoDevices();
    const id = hex(a, ida);
    meet();
    each((s) => correct(s, id, { public: true }));
    expect(meet()).toEqual([]);
    const [first, second] = each((s) => correct(s, id, { label: s === a ? 'Curse' : 'Jinx' }));
    const clashes = meet();
    expect(clashes).toMatchObject([{ entry: { id: second }, first: { id: first } }]);
    expect(a.state.effects[id]!.label).toBe('Curse');
    act(b, inFavourOf(b.journal, clashes[0]!)!);
    expect([meet(), a.state.effects[id]!.label]).toEqual([[], 'Jinx']);
  });

  test('each say what they changed', () => {
    const { a, ida, ann, hall } = twoDevices();
    const id = a.recordEntry(skip, { scene: hall, seconds: 240 });
    const lines = [60, 120].map((seconds) => correct(a, id, { seconds })).map((each) => lineOf(a, each));
    expect(lines).toEqual([
      'Corrected: Hall: skipped 1 minute (Skip 4 minutes → 1 minute)',
      'Corrected: Hall: skipped 2 minutes (Skip 1 minute → 2 minutes)',
    ]);
    expect(lineOf(a, act(a, undo))).toBe(`Undid: ${lines[1]}`);
    const moved = correct(a, hex(a, ida), { bearer: onPerson(ann) });
    expect(lineOf(a, moved)).toBe('Corrected: Ann: Hex, 1 hour (On Ida → Ann)');
  });

  test('may name someone who joined later, for as long as their joining stands', () => {
    const { a, ida, hall } = twoDevices();
    const id = hex(a, ida);
    a.recordEntry(skip, { scene: hall, seconds: 600 });
    const joining = a.recordEntry(addPeople, { scene: hall, people: [{ name: 'Bo', traits: { willpower: 3 } }] });
    const bo = a.person('Bo');
    const before = a.state.people;
    correct(a, id, { bearer: onPerson(bo) });
    expect([a.state.effects[id]!.bearer.id, secondsLeft(a.state, a.state.effects[id]!)]).toEqual([bo, 3000]);
    expect(a.state.people).toEqual(before);
    act(a, voidById(joining));
    expect([a.state.people[bo], effects(a)]).toEqual([undefined, []]);
  });
});

test('a line says whom its entry also added', () => {
  const { a, hall } = twoDevices();
  const bo = { id: 'bo', name: 'Bo', traits: {}, scene: hall };
  const data = { label: 'Hex', bearer: onPerson('bo'), duration: lasting('1 hour', {}), modifiers: [], public: false };
  const id = act(a, withNewcomers([bo], actionOf(addEffect, data)));
  expect(lineOf(a, id)).toBe('Bo: Hex, 1 hour (also added Bo to the roster)');
});

test('the Log names devices only once there is more than one', () => {
  const alone = newScript(1, undefined, 'laptop');
  expect([logReader(alone.journal).device(0), logRows(alone.journal)[0]!.includes('Device')]).toEqual([
    undefined,
    false,
  ]);
  const { a } = twoDevices();
  expect(new Set(logRows(a.journal).map((row) => row.at(-1)))).toEqual(new Set(['Device', 'Laptop', 'Phone']));
});

test('a new length of a turn leaves running effects their turns', () => {
  const { a, ida } = twoDevices();
  const id = hex(a, ida, '4 turns');
  a.recordEntry(setRuling, { ruling: turnSeconds.id, value: 6 });
  expect(secondsLeft(a.state, a.state.effects[id]!)).toBe(24);
});

test('an old amendment that was previewed, or follows the preview of another, folds as it would afresh', () => {
  const script = randomPlay(77, 900);
  const before = script.journal;
  const stamp = (id: string) => ({ id, at: script.wall });
  const voided = before.entries.slice(20, 32).flatMap(({ id }) => {
    const [previewed, made] = ['preview', 'made'].map((own) => voidById(id)(before, stamp(own)));
    return previewed!.ok && made!.ok ? { previewed: previewed!.value, made: made!.value } : [];
  });
  expect(voided.length).toBeGreaterThan(5);
  for (const { previewed, made } of voided) {
    const afresh = journalOf(made.entries);
    expect([made.state, made.losses, made.settings]).toEqual([afresh.state, afresh.losses, afresh.settings]);
    expect(previewed.checkpoints).toContain(made.checkpoints.at(-2));
  }
});
