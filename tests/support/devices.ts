// Several devices with one chronicle, each a script with its own copy, dice and clock.
import { emptyJournal, extend } from '@/chronicle/log/journal';
import { coverJump } from '@/chronicle/log/merge';
import type { Script } from '@/chronicle/script';
import { ENGINE } from './engine';
import { chance, pick } from './move';
import { newScript, playOn, randomAction } from './random-play';

const seedOf = (text: string) => [...Buffer.from(text)].reduce((seed, byte) => (seed * 31 + byte) % 2 ** 31, 7);

/** A device that has restored this script's backup. Its clock is `ahead` by so many seconds. */
export function fork(from: Script, device: string, ahead = 0): Script {
  const script = newScript(seedOf(`${from.journal.entries.at(-1)!.id} ${device}`), from.wall + ahead * 1000);
  script.journal = extend(emptyJournal(ENGINE, device), from.journal.entries);
  return script;
}

/** Takes in another's entries as the store does: it covers a jump, and raises its clock if that is behind the log. */
export function receive(script: Script, from: Script): void {
  script.journal = extend(script.journal, from.journal.entries);
  script.tryAction(coverJump);
  script.wall = Math.max(script.wall, script.journal.state.time.now);
}

/** Gives every device all the entries. */
export function sync(...scripts: Script[]): void {
  while (new Set(scripts.map(({ journal }) => journal.entries.map(({ id }) => id).join())).size > 1) {
    for (const script of scripts) for (const other of scripts) receive(script, other);
  }
}

export const waitAll = (scripts: Script[], seconds: number) => scripts.forEach((script) => script.wait(seconds));

/** Three devices with skewed clocks play the same scenes, meet now and then, and meet at the end. */
export function playApart(seed: number, length: number, afterEach?: (script: Script) => void) {
  const start = playOn(newScript(seed, Date.parse('2026-01-10T20:00Z'), 'laptop'), 40);
  const devices = [start, fork(start, 'phone', 45), fork(start, 'tablet', 400)];
  for (let made = 40; made < length;) {
    const script = pick(start, devices)!;
    if (chance(start, 12)) receive(script, pick(start, devices)!);
    else if (script.tryAction(randomAction(script)).ok) {
      made += 1;
      waitAll(devices, chance(start, 10) ? 0 : start.random(1, 30_000) / 1000);
    }
    afterEach?.(script);
  }
  sync(...devices);
  return { devices, all: start.journal.entries };
}
