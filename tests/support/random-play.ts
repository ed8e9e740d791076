// Seeded, realistic play through the real actions. Each moves.ts under tests/ gives some of its moves.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { sumOf } from '@/basics/numbers';
import type { Action } from '@/chronicle/log/write';
import { Script } from '@/chronicle/script';
import { ENGINE } from './engine';
import type { Move, Scale } from './move';

const files = readdirSync(`${import.meta.dirname}/..`, { recursive: true, encoding: 'utf8' })
  .filter((file) => basename(file) === 'moves.ts')
  .sort();
const modules = await Promise.all(
  files.map((file) => import(/* @vite-ignore */ pathToFileURL(join(import.meta.dirname, '..', file)).href)),
);
const MOVES: Move[] = modules.flatMap((module) => module.moves ?? []);
const TOTAL = sumOf(MOVES.map(({ weight }) => weight));

const SMALL: Scale = { people: 10, hungSpells: 6 };

export const newScript = (seed = 1, at = Date.parse('2027-01-09T20:00Z'), device?: string): Script =>
  new Script(ENGINE, { name: 'Test chronicle', at, origin: Math.floor(at / 1000), seed, device });

/** An action that an ST might take next. It may yet be refused. */
export function randomAction(script: Script, scale = SMALL): Action {
  for (;;) {
    let left = (script.random(0, 999_999) / 1_000_000) * TOTAL;
    const action = MOVES.find(({ weight }) => (left -= weight) < 0)?.make(script, scale);
    if (action) return action;
  }
}

/** Plays on until the log has `length` entries. */
export function playOn(script: Script, length: number, scale = SMALL): Script {
  while (script.journal.entries.length < length) {
    if (script.tryAction(randomAction(script, scale)).ok) script.wait(script.random(1, 90_000) / 1000);
  }
  return script;
}

export const randomPlay = (seed: number, length: number, scale = SMALL): Script =>
  playOn(newScript(seed), length, scale);
