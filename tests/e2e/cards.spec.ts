import { writeBackup } from '@/chronicle/log/backup';
import { Script } from '@/chronicle/script';
import { ELSEWHERE } from '@/chronicle/state';
import { enterSpell } from '@/rule-sets/hung-spells/record/casting-entries';
import type { Design } from '@/rule-sets/hung-spells/record/fields';
import { ENGINE } from '../support/engine';
import { restore } from './support/files';
import { printed, textOf, type PrintedPage } from './support/pdf';
import { EVENING, expect, test, type Skein } from './support/skein';

const QUARTER_INCH = 18;
const WARD: Design = {
  name: 'Fire ward',
  effect: 'Flame fills the doorway',
  spheres: { forces: 3 },
  vulgar: true,
  helpers: [],
  arete: 4,
  triggers: [{ words: 'the door opens' }],
  tamperSwitch: true,
  anchor: 'Iron knocker',
  place: 'Crypt stair',
  openSpace: false,
  planted: false,
  notes: 'The butler knows',
};

/** Opens a chronicle that has these spells armed, numbered from 1. */
async function hang(skein: Skein, spells: readonly Partial<Design>[]) {
  const name = 'Wards';
  const script = new Script(ENGINE, { name, at: EVENING.getTime(), origin: EVENING.getTime() / 1000, seed: 1 });
  for (const [index, spell] of spells.entries()) {
    const casting = { baseDifficulty: 7, difficulty: 7, upkeep: 1, successes: 3, paradox: 2, pooled: false };
    const life = { words: '1 day', ends: 86_400 };
    script.recordEntry(enterSpell, { ...WARD, ...spell, ...casting, life, number: index + 1, scene: ELSEWHERE });
  }
  await restore(skein, writeBackup({ name, savedAt: script.wall, entries: script.journal.entries }));
  await expect(skein.page.getByRole('navigation')).toContainText(name);
}

async function print(skein: Skein, query: string): Promise<PrintedPage[]> {
  await skein.visit(`cards?${query}`);
  await expect(skein.main.getByRole('heading', { level: 1 })).toHaveText('Spell cards');
  return printed(skein.page);
}

function expectClearEdges(pages: readonly PrintedPage[]) {
  for (const { size, pieces } of pages) {
    const clear = pieces.flatMap(({ left, top, right, bottom }) => [left, top, size[0] - right, size[1] - bottom]);
    expect(pieces.length).toBeGreaterThan(0);
    expect(Math.min(...clear)).toBeGreaterThanOrEqual(QUARTER_INCH);
    expect(Math.min(...pieces.map((piece) => piece.size))).toBeGreaterThan(7.95);
  }
}

test.beforeEach(({ skein }) => skein.openAtEvening('settings'));

test('1, 4 and 5 cards take the right pages on each paper, clear of the edges', async ({ skein, page }) => {
  await hang(skein, [{}, {}, {}, {}, {}]);
  for (const [paper, size, counts] of [
    ['index', [360, 216], [1, 4, 5]],
    ['letter', [792, 612], [1, 1, 2]],
    ['a4', [842, 595], [1, 1, 2]],
  ] as const) {
    for (const [index, spells] of ['&spells=3', '&spells=1,2,4,5', ''].entries()) {
      const pages = await print(skein, `paper=${paper}${spells}`);
      expect(pages.map((each) => each.size)).toEqual(Array(counts[index]).fill(size));
      expectClearEdges(pages);
    }
    const card = await page.getByRole('article').first().boundingBox();
    expect([card?.width, card?.height]).toEqual([5 * 96, 3 * 96]);
    // The cut marks are the outermost ink on a sheet.
    if (paper === 'index') continue;
    const [sheet, marks] = await Promise.all(
      ['.paper', '.paper path'].map((s) => page.locator(s).first().boundingBox()),
    );
    expect(((sheet?.width ?? 0) - (marks?.width ?? Infinity)) / 2).toBeGreaterThanOrEqual(96 / 4);
  }
});

test('each copy says what it should and no more, and a name stays text', async ({ skein }) => {
  await hang(skein, [{ name: '<script>x()</script>' }]);
  const shared =
    '<script>x()</script> Anchor Iron knocker · Crypt stair Spheres Forces 3 Cast 9 Jan 2027, 20:00 · ' +
    'Expires: 10 Jan 2027, 20:00 Effect Flame fills the doorway Trigger if: the door opens';
  const copy = (kind: string) => `No. 1 ${shared.replace(' Anchor', ` ${kind} Anchor`)}`;
  const figures = 'Arete 4 Successes 3 Tamper switch Yes';
  expect(textOf(await print(skein, 'copy=st'))).toBe(
    `${copy('ST’s copy')} ST notes The butler knows ${figures} Takedown diff. 7, needs 4 Paradox settled 2 Fired`,
  );
  expect(textOf(await print(skein, 'copy=owner'))).toBe(`${copy('Owner’s copy')} ${figures} Paradox settled 2 Fired`);
  expect(textOf(await print(skein, 'copy=tag'))).toBe('No. 1 See a Storyteller');
  expect(await skein.page.locator('body').innerHTML()).not.toMatch(/knocker|butler|doorway/);
});

test('long text of any kind goes on to numbered cards, and none is lost', async ({ skein }) => {
  const words = (stem: string, count: number) => Array.from({ length: count }, (_, at) => `${stem}${at}`);
  const [trigger, name, lines] = [[...words('when', 205), 'zanzibar'], words('Name', 150), words('line', 60)];
  expect(trigger.join(' ').length).toBeGreaterThanOrEqual(1500);
  await hang(skein, [
    { triggers: [{ words: trigger.join(' ') }] },
    { name: name.join(' '), effect: lines.join('\n\n\n'), anchor: 'W'.repeat(10_000) },
    { effect: 'Щит огня закрывает дверь '.repeat(80), notes: 'ه'.repeat(900), place: '扉が開いたら'.repeat(100) },
  ]);
  const first = await print(skein, 'paper=index&spells=1');
  expect(textOf(first).match(/when\d+|zanzibar/g)).toEqual(trigger);
  expect(first.map(({ text }) => /^No\. 1 Fire ward ST’s copy (Card \d of \d)/.exec(text)?.[1])).toEqual(
    first.map((_, at) => `Card ${at + 1} of ${first.length}`),
  );

  const rest = await print(skein, 'paper=index&spells=2,3');
  const text = textOf(rest);
  expect(new Set(text.match(/Name\d+|line\d+/g))).toEqual(new Set([...name, ...lines]));
  expect([text.match(/W/g)?.length, text.match(/дверь/g)?.length]).toEqual([10_000, 80]);
  expectClearEdges([...first, ...rest]);
  // Which fonts there are decides what a PDF holds of other scripts, so those are checked on the page.
  const overfull = await skein.page.getByRole('article').evaluateAll((cards) =>
    cards.filter((card) => {
      const rows = card.querySelector('.card-rows')!;
      const foot =
        card.querySelector('footer')?.getBoundingClientRect().top ?? card.getBoundingClientRect().bottom - 24;
      return rows.scrollWidth > card.clientWidth - 48 || rows.getBoundingClientRect().bottom > foot;
    }),
  );
  expect(overfull).toHaveLength(0);
});

test('the toolbar picks the copy and paper, and asks afterwards whether each copy came out', async ({
  skein,
  page,
}) => {
  await hang(skein, [{}, { name: 'Bad penny' }]);
  await print(skein, 'copy=tag&spells=2,9');
  await expect(skein.main).toContainText('No spell that has been cast has the number 9.');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(skein.footer).toContainText('Hung No. 2');

  await page.goBack();
  await page.getByRole('radio', { name: 'Owner’s copy' }).click();
  await page.getByRole('radio', { name: 'A4' }).click();
  await expect(page).toHaveURL(/#\/cards\?copy=owner&spells=2%2C9&paper=a4$/);
  await page.evaluate(() => (window.print = () => void (document.body.dataset.printing = 'yes')));
  await skein.button('Print').click();
  await expect(page.locator('body')).toHaveAttribute('data-printing', 'yes');
  await printed(page);
  await skein.button('Not printed').click();
  await expect(skein.button('Mark as printed')).toHaveCount(0);
  await printed(page);
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(skein.footer).toContainText('Hung No. 2');
  await skein.click('Mark as printed', skein.main.getByRole('group', { name: /Did the owner’s copy/ }));
  await expect(skein.footer).toContainText('Printed the owner’s card of No. 2 Bad penny');
  await expect(skein.main.getByRole('row', { name: /Bad penny/ })).toContainText('Not printed');
  await skein.click('Undo');
  await expect(skein.button('Undo')).toHaveAttribute('title', /^Hung No. 2/);
});
