// Clocks, when two devices play apart and then merge.
import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/basics/duration';
import { inFavourOf } from '@/chronicle/clashes/settle';
import { clockJump, longAbsence, takeBreak } from '@/chronicle/log/amendments';
import { wallTimeOf } from '@/chronicle/log/entry';
import { correctById, redo, undo, voidById } from '@/chronicle/log/write';
import type { Script } from '@/chronicle/script';
import { modeOf, sceneTime } from '@/chronicle/time/clock';
import { endScene, openScene, setClockMode } from '@/chronicle/time/scene-entries';
import { endNight, nextTurn, pauseAll, resumeAll, skip, startNight } from '@/chronicle/time/time-entries';
import { fork, receive, sync } from '../../support/devices';
import { act, clashTitles, hex, lineOf, twoDevices } from '../two-devices';

/** How far each scene's clock goes in a minute, and what it reads as. */
function running(script: Script, scenes: string[]) {
  const before = scenes.map((scene) => sceneTime(script.state, scene));
  script.wait(60);
  return scenes.map((scene, place) => [modeOf(script.state, scene), sceneTime(script.state, scene) - before[place]!]);
}

describe('each starts a Live scene', () => {
  function rooms() {
    const game = twoDevices();
    const scenes = game.each((s) => s.recordEntry(openScene, { name: `Room of ${s.journal.device}`, mode: 'live' }));
    return { ...game, scenes };
  }
  const [LIVE, PAUSED] = [
    ['live', 60],
    ['paused', 0],
  ];

  test('both run', () => {
    const { a, scenes, meet } = rooms();
    expect(meet()).toEqual([]);
    expect(running(a, scenes)).toEqual([LIVE, LIVE]);
  });

  test('Pause all stops only the scenes that it names', () => {
    const { a, scenes, meet } = rooms();
    a.wait(5);
    a.recordEntry(pauseAll, {});
    meet();
    expect(running(a, scenes)).toEqual([PAUSED, LIVE]);
  });

  test('Pause all can leave a room running, and says so', () => {
    const { a, scenes, meet } = rooms();
    meet();
    const pause = a.recordEntry(pauseAll, { spared: [scenes[1]] });
    expect(lineOf(a, pause)).toBe('Paused every clock, but left Room of phone running, out of touch');
    expect(running(a, scenes)).toEqual([PAUSED, LIVE]);
  });

  test('Resume starts no room that was paused out of its sight', () => {
    const { a, scenes, meet, each, wait } = rooms();
    each((s) => s.recordEntry(pauseAll, {}));
    wait(5);
    a.recordEntry(resumeAll, {});
    meet();
    expect(running(a, scenes)).toEqual([LIVE, PAUSED]);
  });

  test('End night stops every scene, seen or not, even one opened later', () => {
    const { a, b, scenes, meet, wait } = rooms();
    wait(5);
    a.recordEntry(endNight, {});
    wait(5);
    const late = b.recordEntry(openScene, { name: 'Attic', mode: 'live' });
    meet();
    expect(running(a, [...scenes, late])).toEqual([PAUSED, PAUSED, PAUSED]);
  });

  test.each([
    ['a pause', (s: Script) => s.recordEntry(pauseAll, {})],
    ['a scene’s end', (s: Script, scene: string) => s.recordEntry(endScene, { scene, over: [] })],
  ])('undoing %s moves no clock, and the other’s room runs throughout', (_, stop) => {
    const { a, scenes, meet, wait } = rooms();
    wait(99);
    stop(a, scenes[0]);
    wait(500);
    act(a, undo);
    const own = sceneTime(a.state, scenes[0]);
    meet();
    expect([own, ...scenes.map((scene) => sceneTime(a.state, scene))]).toEqual([100, 100, 600]);
    expect(running(a, scenes)).toEqual([LIVE, LIVE]);
  });
});

describe('one sleeps and one plays', () => {
  function live() {
    const game = twoDevices();
    game.a.recordEntry(setClockMode, { scene: game.hall, mode: 'live' });
    game.meet();
    const from = game.a.wall;
    const play = (times: number) => {
      for (let step = 0; step < times; step++) {
        game.wait(10 * MINUTE);
        hex(game.b, game.ida);
      }
    };
    return { ...game, play, span: () => ({ from, to: game.a.wall }), clock: () => sceneTime(game.a.state, game.hall) };
  }

  test('the two hours stand', () => {
    const { a, play, span, clock, meet, wait } = live();
    play(11);
    wait(10 * MINUTE);
    a.recordEntry(longAbsence, span());
    expect(clock()).toBe(0);
    expect(meet()).toEqual([]);
    expect(clock()).toBe(2 * HOUR);
  });

  test('the rest of the night is still a break', () => {
    const { a, play, span, clock, meet, wait } = live();
    play(3);
    wait(9 * HOUR);
    a.recordEntry(longAbsence, span());
    meet();
    expect(clock()).toBe(30 * MINUTE);
  });

  test('a break in which nobody played stays whole', () => {
    const { a, b, ida, span, clock, meet, wait } = live();
    wait(20 * MINUTE);
    a.recordEntry(takeBreak, span());
    wait(5);
    hex(b, ida);
    meet();
    expect(clock()).toBe(5);
  });
});

describe('clocks that differ', () => {
  function skewed(ahead: number) {
    const { a, hall, ida } = twoDevices();
    a.recordEntry(setClockMode, { scene: hall, mode: 'live' });
    return { a, b: fork(a, 'tablet', ahead), hall, ida };
  }

  test.each([-60, 60])('100 s of play is 100 s, with a guest %i s out that takes the host’s time', (ahead) => {
    const { a, b, hall, ida } = skewed(ahead);
    b.wall = a.wall;
    for (let step = 0; step < 10; step++) {
      for (const script of [a, b]) script.wait(10);
      hex(step % 2 ? a : b, ida);
      sync(a, b);
    }
    expect([a, b].map((s) => sceneTime(s.state, hall))).toEqual([100, 100]);
  });

  test('100 s of play is 100 s, with a device 60 s behind that only ever sees the log', () => {
    const { a, b, hall, ida } = skewed(-60);
    receive(b, a);
    for (let step = 0; step < 10; step++) {
      for (const script of [a, b]) script.wait(10);
      hex(step % 2 ? a : b, ida);
      sync(a, b);
    }
    expect([a, b].map((s) => sceneTime(s.state, hall))).toEqual([100, 100]);
  });

  test('an entry sorts after all that its device had, and keeps its real time of day', () => {
    const { a, b, ida } = skewed(-HOUR);
    const id = hex(b, ida);
    expect(b.journal.entries.at(-1)).toMatchObject({ id, at: a.wall });
    expect(wallTimeOf(b.journal.entries.at(-1)!)).toBe(a.wall - HOUR * 1000);
  });

  test('entries from the future are covered by a break, which can be voided', () => {
    const { a, b, hall, ida } = skewed(DAY);
    for (let step = 0; step < 5; step++) {
      for (const script of [a, b]) script.wait(20);
      hex(b, ida);
    }
    receive(a, b);
    const jump = a.journal.entries.at(-1)!;
    expect([jump.type, sceneTime(a.state, hall)]).toEqual([clockJump.type, 100]);
    expect(lineOf(a, jump.id)).toBe('Another device’s clock was 1 day ahead, which is taken as a break');
    act(a, voidById(jump.id));
    expect(sceneTime(a.state, hall)).toBe(DAY + 100);
  });
});

describe('each moves a clock from the same reading', () => {
  function clocked() {
    const game = twoDevices();
    const scene = game.hall;
    return {
      ...game,
      skips: (s: Script, minutes = 10) => s.recordEntry(skip, { scene, seconds: minutes * MINUTE }),
      turn: (s: Script) => s.recordEntry(nextTurn, { scene, seconds: 3 }),
      clock: () => sceneTime(game.a.state, scene),
    };
  }

  test('equal twins count once, and are voided and restored together', () => {
    const { b, each, skips, meet, clock } = clocked();
    each(skips);
    expect([meet(), clock()]).toEqual([[], 600]);
    act(b, undo);
    expect([meet(), clock()]).toEqual([[], 0]);
    act(b, redo);
    expect([meet(), clock()]).toEqual([[], 600]);
  });

  test('runs of turns count as the longer run, and voiding one of them takes off one', () => {
    const { a, b, hall, turn, meet, wait, clock } = clocked();
    const [first] = [turn(a), turn(a), turn(a)];
    wait(9);
    for (let step = 0; step < 5; step++) turn(b);
    expect([meet(), clock(), a.state.scenes[hall]!.turns]).toEqual([[], 15, 5]);
    act(a, voidById(first));
    turn(a);
    expect([meet(), clock()]).toEqual([[], 15]);
  });

  test('one that was undone out of sight takes nothing from the other', () => {
    const { a, each, skips, meet, clock } = clocked();
    each(skips);
    act(a, undo);
    expect([meet(), clock()]).toEqual([[], 600]);
  });

  test('a second press that saw the first counts, as do two tabs of one device', () => {
    const { a, b, skips, meet, clock } = clocked();
    skips(a);
    meet();
    skips(b);
    meet();
    const tab = fork(a, 'laptop');
    skips(a);
    skips(tab);
    receive(a, tab);
    expect([meet(), clock()]).toEqual([[], 2400]);
  });

  test('correcting a twin leaves it counted once', () => {
    const { a, hall, each, skips, meet, clock } = clocked();
    const [first] = each(skips);
    meet();
    act(a, correctById(first, { scene: hall, seconds: 60 }));
    expect([meet(), clock()]).toEqual([[], 60]);
  });

  test('unequal ones clash, and the later can be used instead', () => {
    const { a, b, each, skips, meet, clock } = clocked();
    const [first] = each((s) => skips(s, s === a ? 10 : 5));
    const [clash] = meet();
    expect([clock(), clash!.first!.id]).toEqual([600, first]);
    expect(clashTitles(b)).toEqual(['Clash, from Phone: Hall: skipped 5 minutes']);
    act(b, inFavourOf(b.journal, clash!)!);
    expect([meet(), clock()]).toEqual([[], 300]);
  });

  test('a night that both started passes once', () => {
    const { a, each, meet, clock } = clocked();
    each((s) => s.recordEntry(endNight, {}));
    meet();
    each((s) => s.recordEntry(startNight, { passed: DAY, end: [], keep: [] }));
    expect([meet(), clock(), a.state.night.number]).toEqual([[], DAY, 2]);
  });

  test('a turn in a Live scene moves its clock, and the next fight opens at turn 1', () => {
    const { a, hall, turn, clock } = clocked();
    a.recordEntry(setClockMode, { scene: hall, mode: 'live' });
    turn(a);
    turn(a);
    a.recordEntry(setClockMode, { scene: hall, mode: 'turns' });
    expect([clock(), a.state.scenes[hall]!.turns]).toEqual([6, 0]);
  });
});
