import { describe, expect, test } from 'vitest';
import { agendaHoldsUntil, agendaOf } from '@/chronicle/agenda';
import { dateAndTime, timeOfDay } from '@/chronicle/calendar';
import { modeOf, sceneTime } from '@/chronicle/clock';
import { addEffect, adjustEffect, endEffect, tellEnded } from '@/chronicle/core/effect-entries';
import { addPeople, movePeople, removePeople } from '@/chronicle/core/people-entries';
import { endScene, openScene, setClockMode } from '@/chronicle/core/scene-entries';
import { endNight, nextTurn, pauseAll, resumeAll, skip, startNight } from '@/chronicle/core/time-entries';
import { modifiersOn, secondsLeft } from '@/chronicle/effects';
import { dataOf, entryWithId } from '@/chronicle/journal';
import { ALL_SETS } from '@/chronicle/registry';
import { ELSEWHERE, onPerson, onScene } from '@/chronicle/state';
import { enterResults, startUnraveling } from '@/chronicle/unraveling/entries';
import { entryInWords } from '@/chronicle/wording';
import { act, correctById, redo, restoreById, toRedo, undo, voidById } from '@/chronicle/write';
import { HOUR, WEEK, YEAR } from '@/rules/duration';
import { readField } from '@/rules/fields';
import { lasting } from '@/rules/rulings';
import { newScript } from '../support/random-play';

/** A Live hall with Ida and the Sleeper Ann in it, and an alley in Turns. */
function night() {
  const s = newScript();
  const hall = s.record(openScene, { name: 'Hall', mode: 'live' });
  const alley = s.record(openScene, { name: 'Alley', mode: 'turns' });
  s.record(addPeople, {
    scene: hall,
    people: [
      { name: 'Ida', traits: {} },
      { name: 'Ann', traits: { kind: 'sleeper' } },
    ],
  });
  const [ida, ann] = [s.person('Ida'), s.person('Ann')];
  return {
    s,
    hall,
    alley,
    ida,
    ann,
    clocks: () => [hall, alley, ELSEWHERE].map((scene) => sceneTime(s.state, scene)),
    effect: (words: string, bearer = onPerson(ida)) =>
      s.record(addEffect, {
        label: 'Hex',
        bearer,
        duration: lasting(words, {}),
        modifiers: [{ to: 'Social', value: -1 }],
        public: false,
      }),
    left: (id: string) => secondsLeft(s.state, s.state.effects[id]!),
    spell: (potency: number) =>
      s.record(startUnraveling, {
        name: 'Fire',
        potency,
        scene: hall,
        watchers: [ann],
        total: 'shared',
        offstage: false,
      }),
    due: () => agendaOf(s.state, ALL_SETS).due.map(({ title, count }) => [title, count]),
  };
}

describe('scene clocks', () => {
  test('each keeps its own time, and Elsewhere catches up with any that passes it', () => {
    const { s, alley, clocks } = night();
    s.wait(100);
    s.record(nextTurn, { scene: alley, seconds: 3 });
    expect(clocks()).toEqual([100, 3, 100]);
    s.record(skip, { scene: alley, seconds: 600 });
    s.wait(10);
    expect(clocks()).toEqual([110, 603, 613]);
    expect(sceneTime(s.state, ELSEWHERE)).toBe(613);
    const crypt = s.record(openScene, { name: 'Crypt', mode: 'paused' });
    expect(sceneTime(s.state, crypt)).toBe(613);
  });

  test('Resume gives each its mode back', () => {
    const { s, hall, alley, clocks } = night();
    s.record(pauseAll, {});
    s.wait(500);
    s.record(resumeAll, {});
    expect([hall, alley, ELSEWHERE].map((scene) => modeOf(s.state, scene))).toEqual(['live', 'turns', 'live']);
    expect(clocks()).toEqual([0, 0, 0]);
  });

  test('fractions of a second are not lost to pauses', () => {
    const { s, clocks } = night();
    for (let times = 0; times < 10; times++) {
      s.wait(0.7);
      s.record(pauseAll, {});
      s.record(resumeAll, {});
    }
    expect(clocks()[0]).toBe(7);
  });

  test('undoing the end of a scene, or voiding an old change of mode, moves no clock', () => {
    const { s, hall, alley, clocks } = night();
    s.wait(60);
    s.record(endScene, { scene: hall, over: [] });
    s.wait(HOUR);
    s.attempt(undo);
    expect(clocks()).toEqual([60, 0, 60]);
    const change = s.record(setClockMode, { scene: alley, mode: 'live' });
    s.wait(30);
    s.attempt(voidById(change));
    s.wait(5);
    expect(clocks()).toEqual([95, 30, 95]);
  });

  test('the agenda holds until a running clock brings something', () => {
    const { s, alley, effect } = night();
    effect('2 seconds', onScene(alley));
    s.wait(0.25);
    effect('1 minute');
    expect(agendaHoldsUntil(s.state, agendaOf(s.state, ALL_SETS)) - s.wall).toBe(59_750);
  });
});

describe('effects', () => {
  test('one on a person keeps its time left when they move, then follows their new scene', () => {
    const { s, alley, ida, effect, left } = night();
    const hex = effect('10 minutes');
    s.wait(100);
    s.record(movePeople, { people: [ida], scene: alley });
    s.wait(1000);
    s.record(nextTurn, { scene: alley, seconds: 3 });
    expect(left(hex)).toBe(497);
  });

  test('one scene ends with the scene that the bearer is then in', () => {
    const { s, hall, alley, ida, effect, due } = night();
    const hex = effect('1 scene');
    s.record(movePeople, { people: [ida], scene: alley });
    s.record(endScene, { scene: hall, over: [] });
    expect(s.attempt(act(tellEnded, { effects: [hex] })).ok).toBe(false);
    s.record(endScene, { scene: alley, over: [] });
    expect(due()).toEqual([['Ida: Hex has ended', undefined]]);
  });

  test('a timed one outlives its scene, and no longer reaches those who left', () => {
    const { s, hall, alley, ida, effect, left } = night();
    const hex = effect('1 hour', onScene(hall));
    expect(modifiersOn(s.state, ida)).toHaveLength(1);
    s.record(skip, { scene: alley, seconds: 2 * HOUR });
    s.record(endScene, { scene: hall, over: [] });
    expect(left(hex)).toBe(HOUR);
    expect(modifiersOn(s.state, ida)).toEqual([]);
  });

  test('shortening by more than is left ends it now', () => {
    const { s, effect, left } = night();
    const hex = effect('1 minute');
    s.record(adjustEffect, { effect: hex, change: 'shorten', seconds: HOUR });
    expect(left(hex)).toBe(0);
  });
});

describe('amendments', () => {
  test('a correction keeps the entry’s identity and start time', () => {
    const { s, effect, left } = night();
    const hex = effect('10 minutes');
    s.wait(120);
    s.record(adjustEffect, { effect: hex, change: 'extend', seconds: 60 });
    const data = dataOf(s.journal, entryWithId(s.journal, hex)!) as object;
    s.attempt(correctById(hex, { ...data, duration: lasting('1 hour', {}) }));
    expect(left(hex)).toBe(HOUR + 60 - 120);
    s.attempt(undo);
    expect(left(hex)).toBe(600 + 60 - 120);
  });

  test('an entry whose subject is gone has no effect, and still has its words', () => {
    const { s, effect } = night();
    const hex = effect('1 hour');
    const end = s.record(endEffect, { effect: hex });
    s.attempt(voidById(hex));
    expect([...s.journal.idle.values()]).toEqual(['That effect is gone.']);
    expect(entryInWords(s.journal, entryWithId(s.journal, end)!)).toBe('Ended Hex');
    s.attempt(restoreById(hex));
    expect(s.journal.idle.size).toBe(0);
  });

  test('an amendment that would give two people one name is refused', () => {
    const { s, ann, hall } = night();
    const removal = s.record(removePeople, { people: [ann] });
    s.record(addPeople, { scene: hall, people: [{ name: 'ann', traits: {} }] });
    expect(s.attempt(voidById(removal))).toMatchObject({ problem: { code: 'same-name' } });
  });

  test('undo and redo go step by step, and a new action ends what can be redone', () => {
    const { s, alley, clocks } = night();
    for (const seconds of [1, 10, 100]) s.record(skip, { scene: alley, seconds });
    const after = [undo, undo, undo, redo, redo, undo].map((action) => s.attempt(action).ok && clocks()[1]);
    expect(after).toEqual([11, 1, 0, 1, 11, 1]);
    s.record(skip, { scene: alley, seconds: 5 });
    expect(toRedo(s.journal)).toBeUndefined();
  });

  test('a test is settled once, and voiding its result leaves just that one owed', () => {
    const { s, ann, spell, due } = night();
    const result = (
      (id) => (ordinal: number) =>
        act(enterResults, { results: [{ spell: id, sleeper: ann, ordinal, successes: 1 }] })
    )(spell(9));
    const first = s.attempt(result(1));
    expect([s.attempt(result(1)).ok, s.attempt(result(2)).ok]).toEqual([false, false]);
    s.wait(600);
    s.attempt(result(2));
    s.attempt(voidById(first.ok ? first.value : ''));
    expect(due()).toEqual([['Ann vs Fire', 1]]);
    expect(s.attempt(result(1)).ok).toBe(true);
  });
});

describe('long stretches', () => {
  test('ten years of owed tests are one item', () => {
    const { s, hall, spell, due } = night();
    spell(3);
    s.record(skip, { scene: hall, seconds: 10 * YEAR });
    expect(due()).toEqual([['Ann vs Fire', 525_601]]);
  });

  test('the next night advances every clock, but for what is kept', () => {
    const { s, hall, effect, left, spell, clocks, due } = night();
    const [kept, lapsed, fire] = [effect('1 hour'), effect('1 day'), spell(3)];
    s.record(endNight, {});
    expect(s.attempt(act(resumeAll, {})).ok).toBe(false);
    s.record(startNight, { passed: WEEK, end: [], keep: [kept, fire] });
    expect(clocks()).toEqual([WEEK, WEEK, WEEK]);
    expect([left(kept), left(lapsed) < 0]).toEqual([HOUR, true]);
    s.record(skip, { scene: hall, seconds: 2399 });
    expect(due().flat()).not.toContain('Fire has unravelled');
    s.record(skip, { scene: hall, seconds: 1 });
    expect(due().flat()).toContain('Fire has unravelled');
  });
});

describe('typed times', () => {
  const read = (field, text: string) => {
    const result = readField(field, text, 3);
    return result.ok ? result.value : result.problem.code;
  };
  test.each([
    ['21:30', 77_400],
    ['2130', 77_400],
    ['9.30 PM', 77_400],
    ['12am', 0],
    ['midnight', 0],
    ['24:00', 'not-a-time'],
    ['13pm', 'not-a-time'],
    ['9:75', 'not-a-time'],
  ])('%s', (text, seconds) => expect(read(timeOfDay('To'), text)).toBe(seconds));

  test('a date must exist', () => {
    expect(read(dateAndTime('Date'), '1970-01-02 1:00')).toBe(90_000);
    expect(read(dateAndTime('Date'), '1926-02-30 21:00')).toBe('not-a-date');
    expect(read(dateAndTime('Date'), '01/02/1926')).toBe('not-a-date');
  });
});
