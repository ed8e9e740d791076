import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { range } from '@/basics/numbers';
import { must } from '@/basics/problem';
import { labelOf, meaningOf, meaningsOf } from '@/chronicle/roster/headings';
import type { Reading } from '@/chronicle/roster/people';
import { columnLetter } from '@/chronicle/roster/sheet';
import { TRAITS } from '../../support/engine';
import { reading, TEMPLATE, tryPasting, tryReading, WORKBOOK } from '../../support/roster-files';

const sheets = ({ people }: Pick<Reading, 'people'>) =>
  people.filter(({ doubt }) => !doubt).map(({ name, traits }) => ({ name, traits }));
const CELLS = Papa.parse<string[]>(TEMPLATE.trim()).data;
const saved = (cells: string[][], delimiter = ',') => Papa.unparse(cells, { delimiter });
const eachCell = (change: (cell: string, row: number, column: number) => string) =>
  saved(CELLS.map((cells, row) => cells.map((cell, column) => change(cell, row, column))));
const eachNumber = (change: (value: number) => string) =>
  eachCell((cell) => (/^\d+$/.test(cell) ? change(Number(cell)) : cell));
const clean = await reading(TEMPLATE);

test('the template is understood whole', () => {
  expect(clean).toMatchObject({ understood: CELLS[0], ignored: [], passedOver: [], problems: [] });
  expect(clean.people.map(({ name }) => name)).toEqual(CELLS.slice(1).map(([name]) => name));
  expect(clean.people[0]!.traits).toEqual({
    player: 'Player 1',
    kind: 'mage',
    path: 'obrimos',
    vice: 'wrath',
    wisdom: 6,
    gnosis: 2,
    willpower: 6,
    resolve: 3,
    composure: 3,
    notes: 'Only the name is needed',
  });
  expect(clean.people[2]).toMatchObject({ row: 4, traits: { arete: 4, prime: 2, forces: 3 } });
});

test('no two traits share a heading', () => {
  const others = TRAITS.flatMap((trait) => (trait.headings ?? []).map((heading) => ({ heading, trait })));
  expect(others.filter(({ heading, trait }) => meaningOf(meaningsOf(TRAITS), heading) !== trait)).toEqual([]);
  expect(TRAITS.filter((trait) => meaningOf(meaningsOf(TRAITS), labelOf(trait)) !== trait).map(labelOf)).toEqual([]);
});

test('columns are lettered as in a spreadsheet', () => {
  expect([0, 25, 26, 701, 702].map(columnLetter)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA']);
});

describe('a file as people save it gives the same people as a clean one', () => {
  let line = 0;
  test.each(
    Object.entries({
      'a byte-order mark': `\uFEFF${TEMPLATE}`,
      'Windows line ends': TEMPLATE.replaceAll('\n', '\r\n'),
      'old Mac line ends': TEMPLATE.replaceAll('\n', '\r'),
      'mixed line ends': TEMPLATE.replaceAll('\n', () => ['\n', '\r\n', '\r'][line++ % 3]!),
      semicolons: saved(CELLS, ';'),
      'semicolons, with commas left bare': CELLS.map((cells) => cells.join(';')).join('\n'),
      tabs: saved(CELLS, '\t'),
      'a sep= line': `\uFEFFsep=;\r\n${saved(CELLS, ';')}`,
      'capital letters': eachCell((cell, row, column) =>
        row === 0 || (column >= 2 && column <= 4) ? cell.toUpperCase() : cell,
      ),
      'stray spaces': eachCell((cell, _, column) => ` ${column === 0 ? cell.replace(' ', '  ') : cell}\u00A0`),
      'spaces around quotation marks': CELLS.map((cells) => cells.map((cell) => ` "${cell}" `).join()).join('\n'),
      'empty rows': `\n\n${TEMPLATE.replaceAll('\n', '\n\n,,, ,\n')}`,
      'a title with another separator': `Spring, summer, autumn\nName\n\n${saved(CELLS, ';')}`,
      'a totals row': `${TEMPLATE}Total,,,,,11,6,27`,
      'the headings again': TEMPLATE + CELLS[0]!.join(),
      'columns in another order': saved(CELLS.map((cells) => cells.toReversed())),
      'Character for Name': TEMPLATE.replace('Name', 'Character'),
      'Character name for Name': TEMPLATE.replace('Name', 'character_name:'),
      dots: eachNumber((value) => '●'.repeat(value).padEnd(10, '○')),
      'a decimal point': eachNumber((value) => `${value}.0`),
      'scientific notation': eachNumber((value) => `${value}.00E+00`),
      'a decimal comma': eachNumber((value) => `${value},0`),
      'dashes for no value': eachCell((cell, _, column) => (cell === '' && column > 1 && column < 13 ? '–' : cell)),
      'accents as separate marks': TEMPLATE.normalize('NFD'),
      'short rows': TEMPLATE.replace(/,+$/gm, ''),
      'a separator after each row': TEMPLATE.replace(/(?<!Notes)\n/g, ',\n'),
    }),
  )('%s', async (_, text) => {
    const read = await reading(text);
    expect(read.problems).toEqual([]);
    expect(sheets(read)).toEqual(sheets(clean));
  });

  test('pasted cells', () => {
    expect(sheets(must(tryPasting(saved(CELLS, '\t'))))).toEqual(sheets(clean));
    expect(must(tryPasting('Name\nSable, of the Mill')).people[0]!.name).toBe('Sable, of the Mill');
  });

  test('a workbook, from whichever sheet has the roster', async () => {
    const read = await reading(WORKBOOK);
    expect(sheets(read)).toEqual(sheets(clean));
    expect(read.passedOver).toEqual(['row 1 (“Spring cast”)']);
    expect(read.problems).toEqual([
      'Row 9, column A (Name): the spreadsheet has made it a date. The whole row is left out.',
    ]);
  });
});

test('whatever is left out is named, with its row, column and cause', async () => {
  const read = await reading(
    [
      'Spring list',
      'E-mail,Name,Willpower,,Kind,Notes',
      'a,Ann,11,x,mage,"two\nlines"',
      '',
      'b,Bo,3.5,,wizard,',
      'c,,4,,,',
      'd,ANN,4,,,',
      'e,Cy, the Elder,4,,mage,kind',
      'f,Di, the Younger,,,,',
      `g,Eve,4,,,${'x'.repeat(10_001)}`,
    ].join('\n'),
  );
  expect(read).toEqual({
    understood: ['Name', 'Willpower', 'Kind', 'Notes'],
    ignored: ['“E-mail”', 'column D (no heading)'],
    passedOver: ['row 1 (“Spring list”)'],
    people: [
      { row: 3, name: 'Ann', traits: { kind: 'mage', notes: 'two\nlines' } },
      { row: 5, name: 'Bo', traits: {} },
      { row: 10, name: 'Eve', traits: { willpower: 4 } },
    ],
    problems: [
      'Row 3, column C (Willpower): “11” is not a whole number from 1 to 10.',
      'Row 5, column C (Willpower): “3.5” is not a whole number from 1 to 10.',
      expect.stringMatching(/^Row 5, column E \(Kind\): “wizard” is not one of Mage, Sleeper/),
      'Row 6, column B (Name): there is no name. The whole row is left out.',
      'Row 7, column B (Name): “ANN” is in row 3 too. The whole row is left out.',
      expect.stringMatching(/^Row 8, column G: it has 7 cells under 6 headings.* left out/),
      expect.stringMatching(/^Row 9, column G: it has 7 cells under 6 headings.* left out/),
      'Row 10, column F (Notes): Notes can hold 10,000 characters at most.',
    ],
  });
});

const people = (count: number) => ['Name', ...range(1, count).map((number) => `Guest ${number}`)].join('\n');

test.each([
  ['an empty file', ' \n,,\n', /empty/],
  ['headings alone', 'Name,Kind\n', /nobody under the headings in row 1/],
  ['no Name column', 'Who,Kind\nAnn,Mage', /No column is headed Name/],
  ['two Name columns', 'Name,Kind,name\nPat,Mage,Ann', /Row 1, columns A \(Name\) and C \(name\)/],
  ['a quotation mark left open', 'Name\nAnn\n"Bo\nCy', /^Row 3: .*quotation mark/],
  ['a Windows code page', Buffer.from('Name\nSøren', 'latin1'), /“CSV UTF-8” or xlsx/],
  ['UTF-16', Buffer.from('\uFEFFName\nAnn', 'utf16le'), /“CSV UTF-8” or xlsx/],
  ['UTF-16 with no mark', Buffer.from('Name\nAnn', 'utf16le'), /“CSV UTF-8” or xlsx/],
  ['half a workbook', WORKBOOK.subarray(0, 3000), /damaged/],
  ['10,001 rows', people(10_001), /10,000 rows at most/],
  ['a million rows', `Name${'\nAnn'.repeat(1e6)}`, /10,000 rows at most/],
  ['more than 10 MB', 'x'.repeat(10 * 2 ** 20 + 1), /10 MB at most/],
])('%s is refused, with the cause', async (_, content, cause) => {
  expect(await tryReading(content)).toMatchObject({ problem: { message: expect.stringMatching(cause) } });
});

test('a huge cell, or a row of countless empty headings, is read like any other', async () => {
  const { problems } = await reading(`Name\n${'"'.repeat(9e6)}\nTotal${' 1'.repeat(4e5)}x`);
  expect(problems).toEqual([2, 3].map((row) => expect.stringMatching(`^Row ${row}, .*10,000 characters at most`)));
  expect((await reading(people(10_000).replace('Name', `Name${','.repeat(1e5)}`))).people).toHaveLength(10_000);
});

test('a roster at the limits is read whole', async () => {
  expect((await reading(people(10_000))).people).toHaveLength(10_000);
  expect((await reading(`Name,Notes\nAnn,${'x'.repeat(10_000)}`)).people[0]!.traits.notes).toHaveLength(10_000);
});

test.each(['Vane,the Elder,P03,\nAnn,P1,', 'Vane, the Elder,P03,'])(
  'a name cut at its comma is left out by row: %j',
  async (rows) => {
    const { people, problems } = await reading(`Name,Player,Notes\n${rows}`);
    expect(people.map(({ name }) => name)).not.toContain('Vane');
    expect(problems).toEqual([expect.stringMatching(/^Row 2.*needs quotation marks/)]);
  },
);

test('a pasted cell may begin with a quotation mark, even beside a note of two lines', () => {
  const doc = 'Name\tNotes\n"Doc" Holliday\t"Never again" he says';
  expect(sheets(must(tryPasting(doc)))).toEqual([
    { name: '"Doc" Holliday', traits: { notes: '"Never again" he says' } },
  ]);
  expect(sheets(must(tryPasting(`${doc}\nAnn\t"two\n""quoted"" lines"\n"Red" Bo\t6'2"`))).slice(1)).toEqual([
    { name: 'Ann', traits: { notes: 'two\n"quoted" lines' } },
    { name: '"Red" Bo', traits: { notes: `6'2"` } },
  ]);
  expect(tryPasting(`${doc}\n"Ann\tx`)).toMatchObject({ problem: { code: 'quotes' } });
});
