import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';

// "runes" is a rule set that the linter has never been told of.
const IMPORTS = [
  ['rule-sets/runes/record/index.ts', '@/rule-sets/ascension/record', undefined],
  ['rule-sets/runes/panel/view.ts', 'react', undefined],
  ['rule-sets/runes/panel/own.ts', '@/rule-sets/runes/record', undefined],
  ['rule-sets/runes/panel/other.ts', '@/rule-sets/dusk/rules/plan', /only from itself/],
  ['rule-sets/runes/panel/other-game.ts', '@/rule-sets/awakening/rules/card-test', /only from itself/],
  ['rule-sets/runes/panel/sideways.ts', '../../dusk/rules/plan', /as @\/folder/],
  ['rule-sets/runes/rules/hook.ts', 'react', /pure/],
  ['rule-sets/runes/record/hook.ts', 'react', /pure/],
  ['rule-sets/runes/record/store.ts', '@/store/store', /pure/],
  ['rule-sets/runes/rules/state.ts', '@/rule-sets/runes/record', /rules\/ cannot import from record/],
  ['rule-sets/ascension/record/set.ts', '@/rule-sets/dusk/record', /only from itself/],
  ['chronicle/log/set.ts', '@/rule-sets/dusk/record', /chronicle cannot import from rule-sets/],
  ['ui/forms/set.ts', '@/rule-sets/ascension/rules/d10', /ui cannot import from rule-sets/],
  ['panels/board/set.ts', '@/rule-sets/records', /know no rule set/],
  ['basics/one.ts', './other', /cycle/],
  ['basics/other.ts', './one', /cycle/],
] as const;

test('the linter holds the shape, in new folders too, and for types', () => {
  const root = mkdtempSync(join(tmpdir(), 'skein-shape-'));
  const config = JSON.parse(readFileSync('.oxlintrc.json', 'utf8'));
  const jsPlugins = config.jsPlugins.map((path) => resolve(path));
  writeFileSync(join(root, '.oxlintrc.json'), JSON.stringify({ ...config, jsPlugins, options: {} }));
  for (const [file, from] of IMPORTS) {
    mkdirSync(dirname(join(root, 'src', file)), { recursive: true });
    writeFileSync(join(root, 'src', file), `import type { A } from '${from}';\nexport type B = A;\n`);
  }
  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format=json'], { cwd: root, encoding: 'utf8' });
  rmSync(root, { recursive: true });

  const { diagnostics } = JSON.parse(stdout);
  for (const [file, , objection] of IMPORTS) {
    const said = diagnostics.filter(({ filename }) => filename === `src/${file}`).map(({ message }) => message);
    expect(said, file).toEqual(objection ? [expect.stringMatching(objection)] : []);
  }
});
