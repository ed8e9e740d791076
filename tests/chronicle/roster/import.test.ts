import fc from 'fast-check';
import Papa from 'papaparse';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readField, specOf, type Field } from '@/basics/fields';
import { must } from '@/basics/problem';
import { comparable } from '@/basics/words';
import { csvOf } from '@/chronicle/csv';
import { logRows } from '@/chronicle/log/log-lines';
import { readJournal } from '@/chronicle/log/read';
import { entryInWords } from '@/chronicle/log/wording';
import { undo, voidById } from '@/chronicle/log/write';
import { addPeople } from '@/chronicle/people/entries';
import { personName } from '@/chronicle/people/newcomers';
import { roster } from '@/chronicle/people/people';
import { rosterRows } from '@/chronicle/roster/export';
import { importPeople, matched } from '@/chronicle/roster/merge';
import type { Script } from '@/chronicle/script';
import { ELSEWHERE } from '@/chronicle/state';
import { EMPTY_JOURNAL, TRAITS } from '../../support/engine';
import { newScript, randomPlay } from '../../support/random-play';
import { reading, TEMPLATE, tryReading, WORKBOOK } from '../../support/roster-files';

const sheets = (script: Script) => Object.fromEntries(roster(script.state).map(({ name, traits }) => [name, traits]));
const everyRow = (people) => importPeople(people, ELSEWHERE, Object.fromEntries(people.map(({ row }) => [row, 'in'])));
const imported = async (script: Script, text: string) => must(script.tryAction(everyRow((await reading(text)).people)));

test('an import adds and updates by name, an empty cell changes nothing, and one undo takes it all back', async () => {
  const script = newScript();
  await imported(script, 'Name,Willpower,Resolve\nZoë,5,2\nBo,4,');
  const before = script.state;
  const text = 'Name,Willpower,Resolve\nZOË,6,\nBo,4,\nCy,,3';

  expect(matched(before, (await reading(text)).people)).toMatchObject([
    { outcome: 'updated', changes: { willpower: 6 } },
    { outcome: 'unchanged' },
    { outcome: 'new' },
  ]);
  await imported(script, text);
  expect(sheets(script)).toEqual({ Zoë: { willpower: 6, resolve: 2 }, Bo: { willpower: 4 }, Cy: { resolve: 3 } });
  expect(entryInWords(script.journal, script.journal.entries.at(-1)!)).toBe('Imported a roster: added Cy; updated Zoë');
  script.tryAction(undo);
  expect(script.state).toEqual(before);
});

test('an update to people who were never added has no effect', async () => {
  const script = newScript();
  const first = await imported(script, 'Name\nAnn');
  await imported(script, 'Name,Willpower\nAnn,4');
  script.tryAction(voidById(first));
  expect(logRows(script.journal).map((row) => row.slice(4, 6))).toEqual([
    ['Status', 'Why it had no effect'],
    ['stands', undefined],
    ['voided', undefined],
    ['no effect', 'That person is not on the roster.'],
    ['stands', undefined],
  ]);
});

test('a spreadsheet is given no formula', () => {
  expect(csvOf([['=1+1', '+1', '-1', '@a', "'=1", "'Tis", '=a\nb', -1, undefined]])).toBe(
    `\uFEFF"'=1+1","'+1","'-1","'@a","''=1",'Tis,"'=a\nb",-1,\r\n`,
  );
});

test('nor is one that splits on another separator', () => {
  expect(csvOf([['a;=1+1', 'b\t@c', 'd|+1', 'e\n-1', 'f; "=1', ' =1', '＝1', '#REF!', 'g; h-1']])).toBe(
    `\uFEFF"a;'=1+1","b\t'@c","d|'+1","e\n'-1","f; ""'=1"," '=1","'＝1","'#REF!",g; h-1\r\n`,
  );
});

const PIECES = [
  '#N/A',
  '=',
  '+',
  '-',
  '@',
  "'",
  '"',
  ',',
  ';',
  '\t',
  '|',
  '\n',
  ' ',
  '<b>',
  'sep=;',
  '●',
  'ø',
  '3.0',
  'Ann',
];
const awkward = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 6 }).filter((s) => /\S/.test(s));
const typed = <T>(schema: Field<T>) => awkward.map((text) => must(readField(schema, text, 3)));

function anyValue({ schema }): fc.Arbitrary<any> {
  const { bounds, options, control } = specOf(schema);
  if (bounds) return fc.integer({ min: bounds[0], max: bounds[1] });
  return control === 'choice' ? fc.constantFrom(...options!.map(({ value }) => value)) : typed(schema);
}

test('the export of any roster imports back unchanged', async () => {
  const traits = fc.record(Object.fromEntries(TRAITS.map((trait) => [trait.id, anyValue(trait)])), {
    requiredKeys: [],
    noNullPrototype: true,
  });
  const cast = fc.uniqueArray(fc.record({ name: typed(personName), traits }), {
    minLength: 1,
    selector: ({ name }) => comparable(name),
  });
  await fc.assert(
    fc.asyncProperty(cast, async (people) => {
      const [from, to] = [newScript(), newScript()];
      from.recordEntry(addPeople, { people, scene: ELSEWHERE });
      const file = csvOf(rosterRows(from.state, TRAITS));
      const cells = Papa.parse<string[]>(file, { delimiter: ',' }).data.flat();
      expect(cells.filter((cell) => /^[=+@]|^-(?!\d+$)/.test(cell))).toEqual([]);
      expect(file).not.toMatch(/[;\t|\n][ "]*[=+@-]/);
      expect(await reading(file)).toMatchObject({ problems: [], ignored: [], passedOver: [] });
      await imported(to, file);
      expect(sheets(to)).toEqual(sheets(from));
    }),
    { seed: 2027, numRuns: 300 },
  );
});

const splice = fc.record({
  at: fc.nat(),
  cut: fc.oneof(fc.nat(3), fc.nat(400)),
  put: fc.oneof(
    awkward.map((text) => Buffer.from(text)),
    fc.uint8Array({ maxLength: 2 }),
  ),
});

test('a damaged roster is refused, or imports only valid values in an entry that reads back and can be undone', async () => {
  const outcomes = { refused: 0, imported: 0 };
  const { journal } = randomPlay(7, 60);
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(Buffer.from(TEMPLATE), Buffer.from(TEMPLATE), WORKBOOK),
      fc.array(splice, { minLength: 1, maxLength: 4 }),
      async (whole, splices) => {
        const damaged = splices.reduce((bytes, { at, cut, put }) => {
          const from = at % (bytes.length + 1);
          return Buffer.concat([bytes.subarray(0, from), put, bytes.subarray(from + cut)]);
        }, whole);
        const read = await tryReading(damaged);
        outcomes[read.ok ? 'imported' : 'refused'] += 1;
        if (!read.ok) {
          expect(read.problem.message).not.toMatch(/undefined|NaN/);
          return;
        }

        const script = Object.assign(newScript(), { journal, wall: journal.entries.at(-1)!.at });
        const before = script.state;
        if (read.value.people.length === 0) return;
        must(script.tryAction(everyRow(read.value.people)));
        for (const { traits } of roster(script.state)) {
          expect(TRAITS.filter(({ id, schema }) => id in traits && !v.is(schema, traits[id]))).toEqual([]);
        }
        const stored = readJournal(JSON.parse(JSON.stringify(script.journal.entries)), EMPTY_JOURNAL);
        expect(stored.faults).toEqual([]);
        expect(stored.journal.state.people).toEqual(script.state.people);
        script.tryAction(undo);
        expect(script.state).toEqual(before);
      },
    ),
    { seed: 2027, numRuns: 500 },
  );
  expect(Math.min(outcomes.refused, outcomes.imported)).toBeGreaterThan(50);
});
