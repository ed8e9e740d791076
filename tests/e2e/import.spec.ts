import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { rowsOf, workbookOf } from '../support/workbooks';
import { expectAccessible } from './support/axe';
import { downloaded, importRoster } from './support/files';
import { expect, test, type Skein } from './support/skein';

const TEMPLATE = 'public/roster-template.csv';

const table = ({ main }: Skein) => main.getByRole('table', { name: 'Roster' });
const hasPeople = (skein: Skein, count: number) =>
  expect(table(skein)).toHaveAttribute('aria-rowcount', `${count + 1}`);

test('the template is downloaded and imported, a workbook and pasted cells update it, and Undo takes each back', async ({
  skein,
  page,
}) => {
  await skein.open('roster');
  const template = (await downloaded(skein, 'Download the template')).text;
  expect(template).toBe(`\uFEFF${readFileSync(TEMPLATE, 'utf8')}`);
  await importRoster(skein, template);
  await expect(skein.main.getByText('5 new, 0 updated, 0 unchanged')).toBeVisible();
  await hasPeople(skein, 0);
  await skein.click('Import 5 people');
  await expect(skein.box('Willpower of Théo Lark')).toHaveValue('5');

  await skein.main.getByLabel('Import roster').setInputFiles('tests/fixtures/roster.xlsx');
  await expect(skein.main.getByText('0 new, 0 updated, 5 unchanged')).toBeVisible();
  await skein.click('Cancel the import');

  await skein.box('Add by name').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Character\tWillpower\tPhone\r\nthéo lark\t●●●○○\t1\r\nSøren\t11\t2\r\n');
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await skein.reload();
  await expect(skein.main.getByRole('definition')).toHaveText(['Name, Willpower', '“Phone”']);
  await expect(skein.main.getByRole('alert')).toContainText('Row 3, column B (Willpower): “11” is not a whole number');
  await expect(page.getByRole('table', { name: 'Import preview' }).getByRole('row')).toContainText([
    'Row',
    /Théo Lark.*Updated.*Willpower 5 → 3/,
    /Søren.*New/,
  ]);
  await expectAccessible(page, { within: 'main' });
  await skein.click('Import 2 people');
  await hasPeople(skein, 6);
  await expect(skein.box('Willpower of Théo Lark')).toHaveValue('3');

  await skein.click('Undo');
  await hasPeople(skein, 5);
  await expect(skein.box('Willpower of Théo Lark')).toHaveValue('5');
  await skein.click('Undo');
  await hasPeople(skein, 0);
});

test('markup and formulas stay text, on screen and in exports', async ({ skein }) => {
  await skein.open('roster');
  await importRoster(skein, 'Name,Notes\n<b>Bold</b>,@home\n<script>throw 1</script>,\n=1+1,-2 to hit');
  await expect(skein.main.getByText('<b>Bold</b>')).toBeVisible();
  await skein.click('Import 3 people');
  await expect(table(skein)).toContainText('<script>throw 1</script>');
  const exported = (await downloaded(skein, 'Export CSV')).text;
  expect(exported).toMatch(/^"'=1\+1",+"'-2 to hit"\r$/m);
  await importRoster(skein, exported);
  await expect(skein.main.getByText('0 new, 0 updated, 3 unchanged')).toBeVisible();

  await skein.go('Log');
  const line = 'Imported a roster: added <b>Bold</b>, <script>throw 1</script> and =1+1';
  await expect(skein.main.getByText(line)).toBeVisible();
  expect((await downloaded(skein, 'Export CSV')).text).toContain(`"${line}",Roster,stands`);
});

test('10,000 rows are imported, and one more is refused', async ({ skein }) => {
  const rows = (count: number) =>
    `Name,Willpower\n${Array.from({ length: count }, (_, n) => `Guest ${n},4\n`).join('')}`;
  await skein.open('roster');
  await importRoster(skein, rows(10_001));
  await expect(skein.main.getByRole('alert')).toContainText('10,000 rows at most');
  await importRoster(skein, rows(10_000));
  await skein.click('Import 10000 people');
  await skein.reload();
  await hasPeople(skein, 10_000);
  await skein.fill('Search the roster', 'guest 9999');
  await expect(skein.box('Willpower of Guest 9999')).toHaveValue('4');
});

test('randomly damaged rosters never crash the app or change what is stored', async ({ skein }) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Log');
  const before = (await downloaded(skein, 'Export CSV')).text;
  await skein.go('Roster');

  const files = [TEMPLATE, 'tests/fixtures/roster.xlsx'].map((path) => readFileSync(path));
  const damage = fc.tuple(fc.nat(), fc.nat(200), fc.uint8Array({ maxLength: 3 }));
  for (const [index, [at, cut, put]] of fc.sample(damage, { seed: 2027, numRuns: 30, unbiased: true }).entries()) {
    const whole = files[index % 2]!;
    const from = at % whole.length;
    await importRoster(
      skein,
      Buffer.concat([whole.subarray(0, from), put, whole.subarray(from + cut)]),
      `copy ${index}`,
    );
    const card = skein.main.getByRole('region', { name: `copy ${index}` });
    await expect(card.getByText(/^Nothing was imported\.|^Import \d+ pe/)).toBeVisible();
  }
  await skein.reload();
  await skein.go('Log');
  expect((await downloaded(skein, 'Export CSV')).text).toBe(before);
});

test('sheets, columns, rows and similar names are chosen in the preview, and Import records once', async ({
  skein,
}) => {
  await skein.open('roster');
  await skein.addPerson('Théo');
  const sleepers = [
    ['Name', 'Character', 'WP', 'XP'],
    ['', 'SLEEPERS'],
    ['Pat', 'Theo', '4', '20'],
    ['Sam', 'Bo', '5', '3'],
    ['Kim', 'Cy', '6', '0'],
  ];
  const mages = rowsOf(['Name', 'Kind', 'Arete'], ['Ida', 'Mage', '3']);
  await importRoster(
    skein,
    workbookOf({ name: 'Mages', rows: mages }, { name: 'Sleepers', rows: rowsOf(...sleepers) }),
  );
  await skein.main.getByLabel('Import Ida').uncheck();
  await skein.main.getByRole('radio', { name: 'Sleepers' }).check();
  await expect(skein.main.getByRole('definition').first()).toHaveText('Player from “Name”, Name from “Character”');
  await expect(skein.main.getByLabel('Import SLEEPERS')).not.toBeChecked();
  await expect(skein.main.getByText('2 new, 0 updated, 0 unchanged, 2 left out')).toBeVisible();

  await skein.main.getByLabel('Import Cy').uncheck();
  await skein.main.getByLabel('Use of “WP”').selectOption('Willpower');
  await skein.click('Keep the rest in Notes');
  await skein.main.getByRole('radio', { name: 'The same person' }).check();
  await expect(skein.main.getByRole('row', { name: /Théo Updated/ })).toContainText(
    'Notes XP: 20 · Willpower 4 · Player Pat',
  );
  await expectAccessible(skein.page, { within: 'main' });
  await skein.button('Import 2 people').evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await hasPeople(skein, 2);
  await expect(skein.box('Willpower of Théo')).toHaveValue('4');
  await skein.click('Undo');
  await hasPeople(skein, 1);

  await skein.box('Add by name').evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Di\tMage\t6');
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await skein.main.getByLabel('Use of column C (no heading)').selectOption('Willpower');
  await skein.click('Import 1 person');
  await expect(skein.box('Willpower of Di')).toHaveValue('6');
});
