// One gesture records one thing, on whatever control there is.
import { setTimeout as pause } from 'node:timers/promises';
import { expect, PHONE, test, type Skein } from './support/skein';
import { MAGES, Walk, type Met } from './support/walk';

const GAPS = [0, 150, 300];
/** Pressing these twice is what they are for. */
const REPEATING = /^(Next turn|Skip \d.*|(Spend|Lose|Gain|Mark|Heal) 1 .*|1 (on|off) .* pool)$/;

async function clickTwice({ page }: Skein, { x, y }, gap: number, secondCount = 1) {
  // A key ends whatever gesture came before.
  await page.keyboard.press('Shift');
  await page.mouse.click(x, y);
  await pause(gap);
  await page.mouse.down({ clickCount: secondCount });
  await page.mouse.up({ clickCount: secondCount });
}

const middleOf = async (control) => {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

test('every control that records does so once for a double click or a doubled Enter', async ({ skein, page }) => {
  test.setTimeout(900_000);
  const walk = new Walk(skein);
  const tried: string[] = [];

  async function twice(route: string, met: Met, how: number | 'Enter', tries = 2) {
    if (!(await walk.reach(route, met))) return;
    // A form is empty again after recording, and says what it needs only once it has been tried.
    if (met.kind.endsWith('(submit)')) {
      await walk.ask('undo', (await walk.ask('press', met.kind)).length);
      if (!(await walk.reach(route, met))) return;
      await walk.ask('complete', met.kind, MAGES[0]);
    }
    const aim = await walk.ask('aim', met.kind);
    if (!aim) return;
    if (how === 'Enter') {
      if (!(await walk.ask('focus', met.kind))) return;
      for (const key of ['Shift', 'Enter', 'Enter']) await page.keyboard.press(key);
    } else await clickTwice(skein, aim, how, how === 150 ? 2 : 1);
    const lines = await walk.ask('recorded');
    await walk.ask('undo', lines.length);
    const where = `${route}: ${met.kind}, by ${how}`;
    expect.soft(aim.repeats, where).toBe(REPEATING.test(aim.name));
    // The second press of a pool's button may find the pool at its limit.
    if (aim.repeats) expect.soft(new Set(lines).size, where).toBe(1);
    else expect.soft(lines.slice(1), where).toEqual([]);
    if (lines.length > 0) tried.push(`${met.kind.endsWith('(submit)') ? met.kind.split(' › ')[1] : aim.name} ${how}`);
    else if (tries > 1 && met.kind.endsWith('(submit)')) await twice(route, met, how, tries - 1);
  }

  await walk.start();
  for (const route of await walk.routes()) {
    await walk.screen(route, async (met) => {
      const lines = await walk.tryOut(met.kind);
      await walk.ask('undo', lines.length);
      if (lines.length > 0) for (const how of [...GAPS, 'Enter'] as const) await twice(route, met, how);
    });
  }
  // The walk must not go blind unnoticed.
  for (const name of ['0', 'End it', 'Next turn', 'New scene', 'Add an effect', 'Fire', 'Plan a spell']) {
    expect.soft(tried).toEqual(expect.arrayContaining(GAPS.map((gap) => `${name} ${gap}`)));
  }
  expect(tried.length).toBeGreaterThan(150);
});

test('two presses of Next turn, Undo and Redo count twice, and a held Enter once', async ({ skein, page }) => {
  await skein.openSample();
  await skein.click('Resume');
  await skein.newScene('Roof', 'Turns');
  for (const gap of GAPS) {
    for (const [name, turn] of [
      ['Next turn', 3],
      ['Undo', 1],
      ['Redo', 3],
      ['Undo', 1],
    ] as const) {
      await clickTwice(skein, await middleOf(skein.button(name)), gap, 2);
      await expect(skein.scene('Roof')).toContainText(`Turn ${turn}`);
    }
  }
  await skein.button('Next turn').focus();
  for (let held = 0; held < 4; held++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Enter');
  await expect(skein.scene('Roof')).toContainText('Turn 3');
});

test('a second click misses what the first has brought under the pointer', async ({ skein }) => {
  await skein.openSample();
  await skein.visit('hung-spells?view=rolled');
  await skein.fillAll({
    Name: 'Thorns',
    Spheres: 'Life 1',
    Arete: '3',
    Anchor: 'Vase',
    'Trigger if': 'it breaks',
    'Stored successes': '2',
  });
  const arm = skein.button(/^Arm it|^Do it anyway/);
  await arm.scrollIntoViewIfNeeded();
  await clickTwice(skein, await middleOf(arm), 150);
  await expect(skein.region('No. 6 Thorns')).toContainText('Armed');

  await skein.newScene('Roof');
  await clickTwice(skein, await middleOf(skein.button('End scene')), 150);
  await expect(skein.footer).toContainText('Ended the scene Roof');
  await expect(skein.button('End it')).toBeHidden();
});

test('hasty work on other controls, or with typing between, all counts', async ({ skein, page }) => {
  await skein.openSample();
  const twos = await Promise.all((await skein.button('2', skein.due).all()).map(middleOf));
  expect(twos.length).toBeGreaterThan(1);
  for (const { x, y } of twos) await page.mouse.click(x, y);
  await expect(skein.button('2', skein.due)).toHaveCount(0);

  await skein.go('Roster');
  await skein.box('Add by name').focus();
  await page.keyboard.type('Al\nBea\nCy\n');
  await skein.go('Board');
  for (const name of ['Al', 'Bea', 'Cy']) await expect(skein.button(name)).toBeAttached();
});

test('a Due row stays under the pointer, and Undo gives a settled one its place back', async ({ skein, page }) => {
  await skein.openSample();
  const rows = await skein.due.allInnerTexts();
  const second = await skein.due.nth(1).boundingBox();
  await skein.click('2', skein.due.first());
  await expect(skein.due).toHaveCount(rows.length - 1);
  expect(await skein.due.first().boundingBox()).toEqual(second);
  await page.mouse.move(400, 400);
  await expect.poll(async () => (await skein.due.first().boundingBox())!.y).toBeLessThan(second!.y);
  await skein.click('Undo');
  expect(await skein.due.allInnerTexts()).toEqual(rows);
});

test('what a double click or a doubled Enter opens stays open, and takes what is typed next', async ({
  skein,
  page,
}) => {
  await skein.openSample();
  for (const name of ['Fight in Ballroom', 'Add an effect', 'Skip to…', 'New scene']) {
    await clickTwice(skein, await middleOf(skein.button(name)), 100, 2);
    await expect(skein.button(name)).toHaveAttribute('aria-expanded', 'true');
  }
  await page.keyboard.type('Belfry\n');
  await expect(skein.scene('Belfry')).toBeVisible();

  const byCard = skein.button('Card…', skein.due.first());
  await byCard.focus();
  for (const key of ['Shift', 'Enter', 'Enter']) await page.keyboard.press(key);
  await expect(byCard).toHaveAttribute('aria-expanded', 'true');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('what a double tap opens stays open, and a later tap shuts it', async ({ skein, page }) => {
    await skein.openSample();
    for (const opener of [skein.tab('More'), skein.tab('Due'), skein.button('Note')]) {
      const { x, y } = await middleOf(opener);
      for (const off of [0, 5]) await page.touchscreen.tap(x + off, y);
      await expect(opener).toHaveAttribute('aria-expanded', 'true');
      await opener.tap();
      await expect(opener).toHaveAttribute('aria-expanded', 'false');
    }
  });
});
