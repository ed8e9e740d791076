import { describe, expect, test } from 'vitest';
import { HOUR, WEEK, YEAR } from '@/basics/duration';
import { readField } from '@/basics/fields';
import { lasting } from '@/basics/rulings';
import { modifiersOn, secondsLeft } from '@/chronicle/effects/effects';
import { addEffect, adjustEffect, endEffect, tellEnded } from '@/chronicle/effects/entries';
import { dataOf, entryWithId } from '@/chronicle/log/journal';
import { entryInWords } from '@/chronicle/log/wording';
import { actionOf, correctById, redo, restoreById, toRedo, undo, voidById } from '@/chronicle/log/write';
import { addPeople, movePeople, removePeople } from '@/chronicle/people/entries';
import { ELSEWHERE, onPerson, onScene } from '@/chronicle/state';
import { agendaHoldsUntil, agendaOf } from '@/chronicle/time/agenda-of';
import { dateAndTime, timeOfDay } from '@/chronicle/time/calendar';
import { modeOf, sceneTime } from '@/chronicle/time/clock';
import { endScene, openScene, setClockMode } from '@/chronicle/time/scene-entries';
import { endNight, nextTurn, pauseAll, resumeAll, skip, startNight } from '@/chronicle/time/time-entries';
import { enterResults, startUnraveling } from '@/rule-sets/unraveling/record/entries';
import { ENGINE } from '../support/engine';
import { newScript } from '../support/random-play';

/** A Live hall with Ida and the Sleeper Ann in it, and an alley in Turns. */
function night() {
  const s = newScript();
  const hall = s.recordEntry(openScene, { name: 'Hall', mode: 'live' });
  const alley = s.recordEntry(openScene, { name: 'Alley', mode: 'turns' });
  s.recordEntry(addPeople, {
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
      s.recordEntry(addEffect, {
        label: 'Hex',
        bearer,
        duration: lasting(words, {}),
        modifiers: [{ to: 'Social', value: -1 }],
        public: false,
      }),
    left: (id: string) => secondsLeft(s.state, s.state.effects[id]!),
    spell: (potency: number) =>
      s.recordEntry(startUnraveling, {
        name: 'Fire',
        potency,
        scene: hall,
        watchers: [ann],
        total: 'shared',
        offstage: false,
      }),
    due: () => agendaOf(s.state, ENGINE.sets).due.map(({ title, count }) => [title, count]),
  };
}

describe('scene clocks', () => {
  test('each keeps its own time, and Elsewhere catches up with any that passes it', () => {
    const { s, alley, clocks } = night();
    s.wait(100);
    s.recordEntry(nextTurn, { scene: alley, seconds: 3 });
    expect(clocks()).toEqual([100, 3, 100]);
    s.recordEntry(skip, { scene: alley, seconds: 600 });
    s.wait(10);
    expect(clocks()).toEqual([110, 603, 613]);
    expect(sceneTime(s.state, ELSEWHERE)).toBe(613);
    const crypt = s.recordEntry(openScene, { name: 'Crypt', mode: 'paused' });
    expect(sceneTime(s.state, crypt)).toBe(613);
  });

  test('Resume gives each its mode back', () => {
    const { s, hall, alley, clocks } = night();
    s.recordEntry(pauseAll, {});
    s.wait(500);
    s.recordEntry(resumeAll, {});
    expect([hall, alley, ELSEWHERE].map((scene) => modeOf(s.state, scene))).toEqual(['live', 'turns', 'live']);
    expect(clocks()).toEqual([0, 0, 0]);
  });

  test('fractions of a second are not lost to pauses', () => {
    const { s, clocks } = night();
    for (let times = 0; times < 10; times++) {
      s.wait(0.7);
      s.recordEntry(pauseAll, {});
      s.recordEntry(resumeAll, {});
    }
    expect(clocks()[0]).toBe(7);
  });

  test('undoing the end of a scene, or voiding an old change of mode, moves no clock', () => {
    const { s, hall, alley, clocks } = night();
    s.wait(60);
    s.recordEntry(endScene, { scene: hall, over: [] });
    s.wait(HOUR);
    s.tryAction(undo);
    expect(clocks()).toEqual([60, 0, 60]);
    const change = s.recordEntry(setClockMode, { scene: alley, mode: 'live' });
    s.wait(30);
    s.tryAction(voidById(change));
    s.wait(5);
    expect(clocks()).toEqual([95, 30, 95]);
  });

  test('the agenda holds until a running clock brings something', () => {
    const { s, alley, effect } = night();
    effect('2 seconds', onScene(alley));
    s.wait(0.25);
    effect('1 minute');
    expect(agendaHoldsUntil(s.state, agendaOf(s.state, ENGINE.sets)) - s.wall).toBe(59_750);
  });
});

describe('effects', () => {
  test('one on a person keeps its time left when they move, then follows their new scene', () => {
    const { s, alley, ida, effect, left } = night();
    const hex = effect('10 minutes');
    s.wait(100);
    s.recordEntry(movePeople, { people: [ida], scene: alley });
    s.wait(1000);
    s.recordEntry(nextTurn, { scene: alley, seconds: 3 });
    expect(left(hex)).toBe(497);
  });

  test('one scene ends with the scene that the bearer is then in', () => {
    const { s, hall, alley, ida, effect, due } = night();
    const hex = effect('1 scene');
    s.recordEntry(movePeople, { people: [ida], scene: alley });
    s.recordEntry(endScene, { scene: hall, over: [] });
    expect(s.tryAction(actionOf(tellEnded, { effects: [hex] })).ok).toBe(false);
    s.recordEntry(endScene, { scene: alley, over: [] });
    expect(due()).toEqual([['Ida: Hex has ended', undefined]]);
  });

  test('a timed one outlives its scene, and no longer reaches those who left', () => {
    const { s, hall, alley, ida, effect, left } = night();
    const hex = effect('1 hour', onScene(hall));
    expect(modifiersOn(s.state, ida)).toHaveLength(1);
    s.recordEntry(skip, { scene: alley, seconds: 2 * HOUR });
    s.recordEntry(endScene, { scene: hall, over: [] });
    expect(left(hex)).toBe(HOUR);
    expect(modifiersOn(s.state, ida)).toEqual([]);
  });

  test('shortening by more than is left ends it now', () => {
    const { s, effect, left } = night();
    const hex = effect('1 minute');
    s.recordEntry(adjustEffect, { effect: hex, change: 'shorten', seconds: HOUR });
    expect(left(hex)).toBe(0);
  });
});

describe('amendments', () => {
  test('a correction keeps the entry’s identity and start time', () => {
    const { s, effect, left } = night();
    const hex = effect('10 minutes');
    s.wait(120);
    s.recordEntry(adjustEffect, { effect: hex, change: 'extend', seconds: 60 });
    const data = dataOf(s.journal, entryWithId(s.journal, hex)!) as object;
    s.tryAction(correctById(hex, { ...data, duration: lasting('1 hour', {}) }));
    expect(left(hex)).toBe(HOUR + 60 - 120);
    s.tryAction(undo);
    expect(left(hex)).toBe(600 + 60 - 120);
  });

  test('an entry whose subject is gone has no effect, and still has its words', () => {
    const { s, effect } = night();
    const hex = effect('1 hour');
    const end = s.recordEntry(endEffect, { effect: hex });
    s.tryAction(voidById(hex));
    expect([...s.journal.noEffect.values()]).toEqual(['That effect is gone.']);
    expect(entryInWords(s.journal, entryWithId(s.journal, end)!)).toBe('Ended Hex');
    s.tryAction(restoreById(hex));
    expect(s.journal.noEffect.size).toBe(0);
  });

  test('an amendment that would give two people one name is refused', () => {
    const { s, ann, hall } = night();
    const removal = s.recordEntry(removePeople, { people: [ann] });
    s.recordEntry(addPeople, { scene: hall, people: [{ name: 'ann', traits: {} }] });
    expect(s.tryAction(voidById(removal))).toMatchObject({ problem: { code: 'same-name' } });
  });

  test('undo and redo go step by step, and a new action ends what can be redone', () => {
    const { s, alley, clocks } = night();
    for (const seconds of [1, 10, 100]) s.recordEntry(skip, { scene: alley, seconds });
    const after = [undo, undo, undo, redo, redo, undo].map((action) => s.tryAction(action).ok && clocks()[1]);
    expect(after).toEqual([11, 1, 0, 1, 11, 1]);
    s.recordEntry(skip, { scene: alley, seconds: 5 });
    expect(toRedo(s.journal)).toBeUndefined();
  });

  test('a test is settled once, and voiding its result leaves just that one owed', () => {
    const { s, ann, spell, due } = night();
    const result = (
      (id) => (ordinal: number) =>
        actionOf(enterResults, { results: [{ spell: id, sleeper: ann, ordinal, successes: 1 }] })
    )(spell(9));
    const first = s.tryAction(result(1));
    expect([s.tryAction(result(1)).ok, s.tryAction(result(2)).ok]).toEqual([false, false]);
    s.wait(600);
    s.tryAction(result(2));
    s.tryAction(voidById(first.ok ? first.value : ''));
    expect(due()).toEqual([['Ann vs Fire', 1]]);
    expect(s.tryAction(result(1)).ok).toBe(true);
  });
});

describe('long stretches', () => {
  test('ten years of owed tests are one item', () => {
    const { s, hall, spell, due } = night();
    spell(3);
    s.recordEntry(skip, { scene: hall, seconds: 10 * YEAR });
    expect(due()).toEqual([['Ann vs Fire', 525_601]]);
  });

  test('the next night advances every clock, but for what is kept', () => {
    const { s, hall, effect, left, spell, clocks, due } = night();
    const [kept, lapsed, fire] = [effect('1 hour'), effect('1 day'), spell(3)];
    s.recordEntry(endNight, {});
    expect(s.tryAction(actionOf(resumeAll, {})).ok).toBe(false);
    s.recordEntry(startNight, { passed: WEEK, end: [], keep: [kept, fire] });
    expect(clocks()).toEqual([WEEK, WEEK, WEEK]);
    expect([left(kept), left(lapsed) < 0]).toEqual([HOUR, true]);
    s.recordEntry(skip, { scene: hall, seconds: 2399 });
    expect(due().flat()).not.toContain('Fire has unravelled');
    s.recordEntry(skip, { scene: hall, seconds: 1 });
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
