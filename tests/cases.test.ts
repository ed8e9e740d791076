import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';

// Each rule set's cases.ts maps rule names to functions. A map only renames fields: it computes nothing.
const maps = import.meta.glob<object>('./rule-sets/*/cases.ts', { eager: true, import: 'rules' });
const rules = new Map(Object.values(maps).flatMap((map) => Object.entries(map)));

const folder = process.env.CASES_DIR ?? join(import.meta.dirname, 'cases');
const files = readdirSync(folder).filter((name) => name.endsWith('.json'));

/** Probabilities match to 1e-9; all else matches exactly. */
function toNinePlaces(actual, expected) {
  if (typeof actual !== 'number' || typeof expected !== 'number') return undefined;
  return Math.abs(actual - expected) <= 1e-9;
}
expect.addEqualityTesters([toNinePlaces]);

test('there are cases to run', () => expect(files).not.toEqual([]));

describe.each(files)('%s', (file) => {
  for (const { rule, name, given, expect: expected } of JSON.parse(readFileSync(join(folder, file), 'utf8'))) {
    test(`${rule}: ${name}`, () => {
      const run = rules.get(rule);
      if (!run) throw new Error(`Unknown rule ${rule}`);
      const actual = run({ rulings: {}, ...given });
      for (const [key, value] of Object.entries(expected)) expect(actual[key], key).toEqual(value);
    });
  }
});
