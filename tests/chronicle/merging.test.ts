// Random play by three devices with skewed clocks. It makes every move of every moves.ts.
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { sumOf } from '@/basics/numbers';
import { sample, seeded } from '@/basics/random';
import { agendaWithClashes } from '@/chronicle/clashes/agenda';
import { clashesOf } from '@/chronicle/clashes/clashes';
import { inFavourOf } from '@/chronicle/clashes/settle';
import { verdictOn } from '@/chronicle/clashes/verdict';
import { typeOf } from '@/chronicle/engine';
import { isAmendment } from '@/chronicle/log/amendments';
import type { Entry } from '@/chronicle/log/entry';
import { extend, type Journal } from '@/chronicle/log/journal';
import { readJournal } from '@/chronicle/log/read';
import { entryInWords } from '@/chronicle/log/wording';
import type { Script } from '@/chronicle/script';
import { openScenes } from '@/chronicle/state';
import { agendaOf } from '@/chronicle/time/agenda-of';
import { atTime, sceneMilliseconds } from '@/chronicle/time/clock';
import { fork, playApart } from '../support/devices';
import { EMPTY_JOURNAL, ENGINE, journalOf } from '../support/engine';
import { newScript, randomAction } from '../support/random-play';

const gameOf = (journal: Journal) => ({
  state: journal.state,
  losses: journal.losses,
  settings: journal.settings,
  clashes: clashesOf(journal),
  // Lists that are made from the state follow the order of its keys.
  agenda: agendaWithClashes(journal, journal.state),
});

function expectLiveToRun({ state }: Journal) {
  const later = atTime(state, state.time.now + 1000);
  const ran = openScenes(state).map(({ id }) => sceneMilliseconds(later, id) - sceneMilliseconds(state, id));
  expect(ran).toEqual(openScenes(state).map(({ mode }) => (mode === 'live' ? 1000 : 0)));
}

describe.each([1, 2, 3, 4])('three devices, seed %i', (seed) => {
  let devices: Script[];
  let all: readonly Entry[];
  let fresh: Journal;
  const passed: Journal[] = [];
  beforeAll(() => {
    ({ devices, all } = playApart(seed, 500, ({ journal }) => passed.push(journal)));
    fresh = journalOf(all);
  }, 60_000);

  test('all show one game, and folding as entries arrive equals folding afresh', () => {
    for (const { journal } of devices) expect(gameOf(journal)).toEqual(gameOf(fresh));
    for (const journal of sample(passed, 12, seeded(seed))) {
      expect(gameOf(journal)).toEqual(gameOf(journalOf(journal.entries)));
    }
  });

  test('any order of delivery, with repeats, gives one state', () => {
    const random = seeded(seed);
    const post = sample([...all, ...sample(all, 100, random)], Infinity, random);
    let journal = EMPTY_JOURNAL;
    while (post.length > 0) {
      const read = readJournal(structuredClone(post.splice(0, random(1, 60))), journal);
      expect(read.faults.filter((fault) => !/begins the chronicle/.test(fault))).toEqual([]);
      journal = read.journal;
      expectLiveToRun(journal);
    }
    expect(gameOf(journal)).toEqual(gameOf(fresh));
  });

  test('any one entry folds in its place, however late it comes', () => {
    for (const late of sample(all, 15, seeded(seed))) {
      const without = journalOf(all.filter((entry) => entry !== late));
      expect(gameOf(extend(without, [late]))).toEqual(gameOf(fresh));
    }
  });

  test('a scene reads Live exactly when its clock runs', () => {
    expect(passed.some(({ state }) => state.time.live.length > 2)).toBe(true);
    for (const journal of passed) expectLiveToRun(journal);
  });

  test('every entry has its effect, is void, is a harmless twin, or is a clash that is shown or settled', () => {
    const shown = new Set(agendaWithClashes(fresh, fresh.state).due.map(({ id }) => id));
    const fates = [...fresh.losses].map(([place, loss]) => {
      const entry = all[place]!;
      const id = `${entry.id}.${loss.inPart ? 'part' : 'loss'}`;
      if (shown.has(id)) return 'shown';
      if (fresh.amendments.settled.has(id)) return 'settled';
      const { harmless, first } = verdictOn(fresh, place)!;
      const type = typeOf(ENGINE, entry);
      const isTwin = type.alreadySo === loss.reason || 'settles' in type || first?.type === entry.type;
      return harmless && isTwin ? 'twin' : `unseen: ${entryInWords(fresh, entry)}`;
    });
    expect(new Set(fates)).toEqual(new Set(['shown', 'settled', 'twin']));
  });

  test('“Use this one” takes back what came first, and every line has its words', () => {
    const offered = clashesOf(fresh).filter((clash) => inFavourOf(fresh, clash));
    expect(offered.length).toBeGreaterThan(0);
    for (const clash of offered) {
      const script = fork(devices[0]!, 'laptop');
      const result = script.tryAction(inFavourOf(script.journal, clash)!);
      expect(result.ok ? script.journal.amendments.voids.has(clash.first!.id) : result.problem.code).toBeOneOf([
        true,
        'same-name',
      ]);
    }
    const lines = all.map((entry) => entryInWords(fresh, entry));
    expect(lines.filter((line) => /undefined|NaN|unnamed|\[object|entry that is not here/.test(line))).toEqual([]);
  });
});

test.each([1, 2, 3])('one ST on one device never sees a clash (%i)', (seed) => {
  const script = newScript(seed, undefined, 'laptop');
  while (script.journal.entries.length < 700) {
    if (script.tryAction(randomAction(script)).ok) script.wait(script.random(0, 90));
    expect(clashesOf(script.journal)).toEqual([]);
  }
  expect(script.journal.losses.size).toBeGreaterThan(0);
});

test('whatever settles a due item applies once, consequences included, and twice is no clash', () => {
  const owed = ({ state }: Journal, at: number) =>
    sumOf(agendaOf(atTime(state, at), ENGINE.sets).due.map(({ count = 1 }) => count));
  const [once, twice] = [new Set<string>(), new Set<string>()];
  const script = newScript(7, undefined, 'laptop');
  while (script.journal.entries.length < 2500) {
    const before = script.journal;
    if (!script.tryAction(randomAction(script)).ok) continue;
    const [after, entry] = [script.journal, script.journal.entries.at(-1)!];
    script.wait(script.random(1, 90));
    if (isAmendment(entry) || owed(after, entry.at) >= owed(before, entry.at)) continue;
    const merged = extend(after, [{ ...entry, id: `${entry.id}x`, device: 'phone' }]);
    const same = isDeepStrictEqual(merged.state, after.state) && clashesOf(merged).length === 0;
    (same ? once : twice).add(entry.type);
  }
  expect([...twice]).toEqual([]);
  expect(once.size).toBeGreaterThan(10);
});
