import { expect, test } from 'vitest';
import { must } from '@/basics/problem';
import { bookOf, reading, tryReading } from '../../support/roster-files';
import { rowsOf, textCell, workbookOf } from '../../support/workbooks';

const cast = (name: string, more = '') => rowsOf(['Name'], [name]) + more;
const names = async (file) => (await reading(file)).people.map(({ name }) => name);
const refusal = (cause: RegExp) => ({ problem: { message: expect.stringMatching(cause) } });
const FAR = `<row r="1048576">${textCell('XFD1048576', 'x')}</row>`;

test('a stray cell far from the roster is named, and does not stop another sheet being read', async () => {
  const stray = { name: 'Cast', rows: cast('Ida', FAR) };
  const prose = { name: 'Read me', rows: rowsOf(['Welcome']) };
  expect(await tryReading(workbookOf(prose, stray))).toMatchObject(refusal(/“Cast”.*XFD1048576.*5,000,000 cells/));
  expect(await names(workbookOf(stray, { name: 'Clean', rows: cast('Bo') }))).toEqual(['Bo']);
  expect(await names(workbookOf({ ...stray, state: 'hidden' }, { name: 'Clean', rows: cast('Bo') }))).toEqual(['Bo']);
});

test('the limit on cells is shared by the sheets, and formatting does not count', async () => {
  const rows = cast('Ida', `<row r="3000">${textCell('ALL3000', 'x')}</row>`);
  const { sheets } = must(await bookOf(workbookOf({ name: 'One', rows }, { name: 'Two', rows })));
  expect(sheets.map((sheet) => sheet.rows.ok)).toEqual([true, false]);
  const formatted = cast('Ida', '<row r="1048576"><c r="XFD1048576" s="0"/></row>');
  expect(await names(workbookOf({ name: 'Cast', rows: formatted }))).toEqual(['Ida']);
  const endless = workbookOf({ name: 'Cast', rows: cast('Ida', '<row r="4000000000"/>') });
  expect(await tryReading(endless)).toMatchObject(refusal(/damaged/));
});

test('a workbook that unpacks past the limit is refused, even if it gives a false size', async () => {
  const file = workbookOf({ name: 'Cast', rows: cast('Ida', ' '.repeat(50 * 2 ** 20)) });
  expect(await tryReading(file)).toMatchObject(refusal(/50 MB at most once unpacked/));
  const UNPACKED_SIZE = 24;
  file.writeUInt32LE(100, file.lastIndexOf('PK\x01\x02') + UNPACKED_SIZE);
  expect(await tryReading(file)).toMatchObject(refusal(/damaged/));
});

test('charts and hidden sheets are passed over by name, and every other sheet with cells is offered', async () => {
  const file = workbookOf(
    { name: 'Graph' },
    { name: 'Old', state: 'hidden', rows: rowsOf(['Name', 'Kind'], ['Ghost', 'Mage']) },
    { name: 'Keys', state: 'veryHidden', rows: cast('Spy') },
    { name: 'Mages &amp; friends', rows: cast('Ann') },
    { name: 'Blank', rows: '' },
    { name: 'Sleepers', rows: cast('Bo') },
  );
  expect(must(await bookOf(file))).toMatchObject({
    sheets: [{ name: 'Mages & friends' }, { name: 'Sleepers' }],
    passedOver: ['the chart “Graph”', 'the hidden sheet “Old”', 'the hidden sheet “Keys”'],
  });
  expect(await names(file)).toEqual(['Ann']);
  expect(await tryReading(workbookOf({ name: 'Graph' }))).toMatchObject(refusal(/empty, apart from the chart “Graph”/));
});

test('an error is named in a workbook just as in a CSV, whatever its column', async () => {
  const error = (address: string, text: string) => `<c r="${address}" t="e"><f>Z1</f><v>${text}</v></c>`;
  const rows = rowsOf(
    ['Name', 'Willpower', 'Notes'],
    ['Ann', error('B2', '#REF!'), error('C2', '#N/A')],
    [error('A3', '#NAME?')],
  );
  const read = await reading(workbookOf({ name: 'Cast', rows }));
  expect(read).toEqual(await reading('Name,Willpower,Notes\nAnn,#REF!,#N/A\n#NAME?,,'));
  expect(read.people).toEqual([{ row: 2, name: 'Ann', traits: {} }]);
  expect(read.problems).toEqual([
    'Row 2, column B (Willpower): “#REF!” is not a whole number from 1 to 10.',
    'Row 2, column C (Notes): “#N/A” is an error in the spreadsheet.',
    'Row 3, column A (Name): “#NAME?” is an error in the spreadsheet. The whole row is left out.',
  ]);
});

test('a formula gives its saved result, and one with none is named', async () => {
  const rows = rowsOf(
    ['Name', 'Willpower'],
    ['Ann', '<c r="B2"><f>2+3</f><v>5</v></c>'],
    ['Bo', '<c r="B3"><f>2+3</f><v/></c>'],
    ['Cy', '<c r="B4" t="str"><f>""</f><v></v></c>'],
  );
  expect(await reading(workbookOf({ name: 'Cast', rows }))).toMatchObject({
    people: [{ traits: { willpower: 5 } }, { traits: {} }, { traits: {} }],
    problems: ['Row 3, column B (Willpower): “=2+3” is not a whole number from 1 to 10.'],
  });
});
