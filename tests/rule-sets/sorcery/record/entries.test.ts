import { expect, test } from 'vitest';
import { YEAR } from '@/basics/duration';
import { lasting } from '@/basics/rulings';
import { effectsOn } from '@/chronicle/effects/effects';
import { endEffect } from '@/chronicle/effects/entries';
import { entryInWords } from '@/chronicle/log/wording';
import { correctById } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { Script } from '@/chronicle/script';
import { ELSEWHERE, onPerson } from '@/chronicle/state';
import { skip } from '@/chronicle/time/time-entries';
import { castSorcery, type Cast } from '@/rule-sets/sorcery/record/entries';
import { ENGINE } from '../../../support/engine';

function table() {
  const script = new Script(ENGINE, { name: 'Test', at: 0, origin: 0, seed: 1 });
  script.recordEntry(addPeople, {
    scene: ELSEWHERE,
    people: ['Ann', 'Bo', 'Cy'].map((name) => ({ name, traits: {} })),
  });
  const cast: Cast = {
    sorcerer: script.person('Ann'),
    spell: 'Armour',
    outcome: 'success',
    duration: lasting('1 hour', {}),
    backlash: 'none',
    targets: [],
    cards: ['9s', '9h'],
    hand: 'pair',
    cost: 2,
    spent: 2,
    unspent: 0,
    bonuses: [],
    receipt: { sums: [] },
  };
  const on = (name: string) => effectsOn(script.state, onPerson(script.person(name))).map(({ label }) => label);
  return { script, cast, on };
}

test.each([
  ['grounded out', []],
  ['dazed', []],
  ['exhaustion', ['Fatigue']],
  ['wound', ['Wound']],
  ['minor temporary', ['Minor transformation: horns']],
  ['major permanent', ['Major transformation: horns']],
] as const)('after the spell has run out, %s leaves %j until it is cleared', (backlash, marks) => {
  const { script, cast, on } = table();
  const id = script.recordEntry(castSorcery, { ...cast, backlash, shape: 'horns' });
  expect(on('Ann')).toEqual(['Armour', ...marks]);
  script.recordEntry(skip, { scene: ELSEWHERE, seconds: YEAR });
  expect(on('Ann')).toEqual(marks);
  if (marks.length > 0) script.recordEntry(endEffect, { effect: `${id}.backlash` });
  expect(on('Ann')).toEqual([]);
});

test.each(['short', 'failure'] as const)('a cast that ends in %s starts no timer, but still backlashes', (outcome) => {
  const { script, cast, on } = table();
  script.recordEntry(castSorcery, { ...cast, outcome, backlash: 'wound' });
  expect(on('Ann')).toEqual(['Wound']);
});

test('targets share one timer, and the backlash is the sorcerer’s', () => {
  const { script, cast, on } = table();
  const [target, ...targets] = ['Bo', 'Cy', 'Bo'].map((name) => script.person(name));
  const id = script.recordEntry(castSorcery, { ...cast, target, targets, backlash: 'wound' });
  expect(['Ann', 'Bo', 'Cy'].map(on)).toEqual([['Wound'], ['Armour'], ['Armour']]);
  script.recordEntry(endEffect, { effect: id });
  expect(['Ann', 'Bo', 'Cy'].map(on)).toEqual([['Wound'], [], []]);
});

test('the Log words a cast, and can correct its outcome and backlash', () => {
  const { script, cast, on } = table();
  const id = script.recordEntry(castSorcery, {
    ...cast,
    outcome: 'raise',
    bonuses: ['raise'],
    spent: 4,
    backlash: 'wound',
  });
  expect(entryInWords(script.journal, script.journal.entries.at(-1)!)).toBe(
    'Ann: Armour, cast, 1 hour, 4 power points, 2 raises; backlash: wound (pair, from 9♠ 9♥)',
  );
  script.tryAction(correctById(id, { ...cast, outcome: 'failure', backlash: 'exhaustion' }));
  expect(on('Ann')).toEqual(['Fatigue']);
});

test('the Log says who is Shaken, since nothing else keeps it', () => {
  const { script, cast } = table();
  script.recordEntry(castSorcery, { ...cast, backlash: 'exhaustion' });
  expect(entryInWords(script.journal, script.journal.entries.at(-1)!)).toContain('backlash: exhaustion, Shaken');
});

test('a transformation has the same name in the Log as on the Board', () => {
  const { script, cast } = table();
  script.recordEntry(castSorcery, { ...cast, backlash: 'minor temporary' });
  expect(entryInWords(script.journal, script.journal.entries.at(-1)!)).toContain('minor transformation, temporary');
});

test('a spell says whose sorcery it is only on somebody else', () => {
  const { script, cast } = table();
  const own = script.recordEntry(castSorcery, cast);
  const other = script.recordEntry(castSorcery, { ...cast, target: script.person('Bo') });
  expect([own, other].map((id) => script.state.effects[id]?.note)).toEqual([undefined, 'Ann’s sorcery']);
});
