import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sumOf } from '@/basics/numbers';
import { must } from '@/basics/problem';
import { keepOldMarks } from '@/chronicle/hand-outs/slip-marks';
import { amendmentBrings } from '@/chronicle/log/amendment-preview';
import { clockSteppedBack } from '@/chronicle/log/entries';
import { extend } from '@/chronicle/log/journal';
import { readJournal } from '@/chronicle/log/read';
import { entryInWords } from '@/chronicle/log/wording';
import { redo, toUndo, undo, voidById } from '@/chronicle/log/write';
import { movePeople } from '@/chronicle/people/entries';
import { ELSEWHERE, onPerson, type Chronicle } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { sceneMilliseconds, timeOf } from '@/chronicle/time/clock';
import { openScene } from '@/chronicle/time/scene-entries';
import { skip } from '@/chronicle/time/time-entries';
import { playApart } from '../support/devices';
import { EMPTY_JOURNAL, ENGINE, journalOf } from '../support/engine';
import { anyone, anyScene, pick } from '../support/move';
import { randomAction, randomPlay } from '../support/random-play';

const forSeeds = (numRuns: number, check: (seed: number) => void) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 2027, numRuns });

/** A card's number stays used up after an undo. */
const numbersAside = (state: Chronicle) =>
  JSON.parse(JSON.stringify(state, (key, value) => (key === 'lastNumber' ? undefined : value)));

test('folding entry by entry equals folding the whole log', () =>
  forSeeds(20, (seed) => {
    const { journal } = randomPlay(seed, 400);
    const stored = readJournal(JSON.parse(JSON.stringify(journal.entries)), EMPTY_JOURNAL);
    expect(stored.faults).toEqual([]);
    const whole = stored.journal;
    const oneByOne = whole.entries.reduce((so, entry) => extend(so, [entry]), EMPTY_JOURNAL);
    for (const other of [whole, oneByOne]) {
      expect(other.state).toEqual(journal.state);
      expect(other.noEffect).toEqual(journal.noEffect);
    }
  }));

test('an action and its immediate undo leave the state as it was, and redo brings it back', () =>
  forSeeds(12, (seed) => {
    const script = randomPlay(seed, 60);
    let undone = 0;
    for (let step = 0; step < 150; step++) {
      script.wait(script.random(0, 100));
      const before = script.state;
      const done = script.tryAction(randomAction(script));
      if (!done.ok || toUndo(script.journal)?.id !== done.value) continue;
      const after = script.state;
      must(script.tryAction(undo));
      undone += 1;
      expect(numbersAside(script.state)).toEqual(numbersAside(before));
      must(script.tryAction(redo));
      expect(script.state).toEqual(after);
    }
    expect(undone).toBeGreaterThan(50);
  }));

test('one long skip equals many short ones', () =>
  fc.assert(
    fc.property(
      fc.noShrink(fc.nat()),
      fc.array(fc.integer({ min: 1, max: 5000 }), { minLength: 2, maxLength: 30 }),
      (seed, skips) => {
        const [long, short] = [randomPlay(seed, 120), randomPlay(seed, 120)];
        const scene = anyScene(long);
        long.recordEntry(skip, { scene, seconds: sumOf(skips) });
        for (const seconds of skips) short.recordEntry(skip, { scene, seconds });
        expect(short.state).toEqual(long.state);
        expect(agendaOf(short.state, ENGINE.sets)).toEqual(agendaOf(long.state, ENGINE.sets));
      },
    ),
    { seed: 2027, numRuns: 20 },
  ));

test('no scene is ever ahead of Elsewhere, and a move never makes a person’s clock jump', () =>
  forSeeds(20, (seed) => {
    const script = randomPlay(seed, 200);
    for (const scene of Object.keys(script.state.scenes)) {
      expect(sceneMilliseconds(script.state, scene)).toBeLessThanOrEqual(sceneMilliseconds(script.state, ELSEWHERE));
    }
    const bearer = onPerson(anyone(script)!.id);
    const before = timeOf(script.state, bearer);
    const others = Object.keys(script.state.scenes).filter((id) => id !== script.state.people[bearer.id]!.scene);
    script.recordEntry(movePeople, {
      people: [bearer.id],
      scene: pick(script, others) ?? script.recordEntry(openScene, { name: 'Annex', mode: 'turns' }),
    });
    expect(timeOf(script.state, bearer)).toBe(before);
  }));

test('any entry can be voided with a preview, and every line of the log has its words', () =>
  forSeeds(8, (seed) => {
    const script = randomPlay(seed, 300);
    const { length } = script.journal.entries;
    for (let step = 0; step < 25; step++) {
      const before = script.journal;
      script.tryAction(voidById(pick(script, before.entries)!.id));
      expect(amendmentBrings(before, script.journal).join()).not.toMatch(/undefined|NaN/);
    }
    // Some picks are refused, such as an entry that is void already.
    expect(script.journal.entries.length - length).toBeGreaterThan(10);
    expect(journalOf(script.journal.entries).state).toEqual(script.journal.state);
    const lines = script.journal.entries.map((entry) => entryInWords(script.journal, entry));
    expect(lines.filter((line) => /undefined|NaN|unnamed|\[object/.test(line))).toEqual([]);
  }));

test('random play reaches every type of entry', () => {
  const fromFormat1 = [keepOldMarks.type, clockSteppedBack.type];
  const unused = new Set(ENGINE.types.keys());
  for (let seed = 1; seed <= 12 && unused.size > fromFormat1.length; seed++) {
    const entries = seed % 3 === 1 ? playApart(seed, 700).all : randomPlay(seed, 1500).journal.entries;
    for (const { type } of entries) unused.delete(type);
  }
  expect([...unused]).toEqual(fromFormat1);
});
