import { expectAccessible } from './support/axe';
import { APP, expect, test } from './support/skein';

const INITIATIVES = {
  'Ida Marsh': 20,
  'Zoë Quill': 19,
  'Magister Vane': 18,
  'Odile Ferrant': 17,
  'Night porter': 16,
  'Coat-check clerk': 15,
  'Lady Ashgrove': 14,
};

test('a fight of eight, with a hold, a latecomer, someone down and a 3-turn effect', async ({ skein, page }) => {
  await skein.openSample();
  await skein.click('Resume');
  await skein.newScene('Garden');
  await skein.scene('Ballroom').click();
  const room = skein.main.getByRole('region', { name: 'Ballroom' });
  const rows = room.getByRole('list', { name: 'Order' }).getByRole('listitem');
  const row = (name: string) => room.getByRole('listitem', { name });
  const acts = (name: string) => expect(row(name)).toHaveAttribute('aria-current', 'true');
  const press = async (key: string, times = 1) => {
    await skein.main.focus();
    for (let each = 0; each < times; each++) await page.keyboard.press(key);
    await skein.saved();
  };

  await skein.click('Fight in Ballroom');
  for (const [name, initiative] of Object.entries(INITIATIVES))
    await skein.fill(`Initiative of ${name}`, String(initiative));
  await skein.fill('Initiative of Ida Marsh', '2.5');
  await skein.click('Start');
  await expect(room.getByRole('alert')).toHaveText('Initiative must be a whole number from 0 to 99.');
  await skein.fill('Initiative of Ida Marsh', '20');
  await skein.click('Start');
  await expect(skein.scene('Ballroom')).toContainText('Turn 1');
  await acts('Ida Marsh');
  await expect(row('Zoë Quill')).toContainText('Next');

  await skein.fill('Who joins', 'Cab driver', room);
  await skein.fill('Their initiative', '3', room);
  await page.keyboard.press('Enter');
  await expect(rows).toHaveCount(8);
  await skein.addEffect('Blinded', 'Zoë Quill', '3 turns');
  await expect(row('Zoë Quill')).toContainText(/Blinded\s+3 turns/);

  await skein.button(/^Wounds of Magister Vane/).click();
  for (let box = 0; box < 7; box++) await skein.click('Mark 1 lethal');
  await page.keyboard.press('Escape');
  await expect(row('Magister Vane')).toContainText('Down');
  const places = () =>
    rows.evaluateAll((all) =>
      all.map((each) => each.getBoundingClientRect().top - all[0]!.getBoundingClientRect().top),
    );
  const before = await places();

  await skein.click('Hold', room);
  await acts('Zoë Quill');
  await skein.click('Next fighter', room);
  await acts('Odile Ferrant');
  expect(await places()).toEqual(before);
  await skein.reload();
  await acts('Odile Ferrant');
  await press('Shift+I');
  await acts('Ida Marsh');
  await expect(rows.nth(2)).toHaveAccessibleName('Ida Marsh');

  await press('Shift+F', 6);
  await acts('Zoë Quill');
  await expect(row('Zoë Quill')).toContainText(/Blinded\s+2 turns/);
  await skein.click(/^Undo/);
  await acts('Cab driver');
  await expect(skein.scene('Ballroom')).toContainText('Turn 1');
  await press('Shift+F', 15);
  await expect(skein.scene('Ballroom')).toContainText('Turn 4');
  await expect(skein.due.filter({ hasText: 'Zoë Quill: Blinded has ended' })).toHaveCount(1);
  await press('Shift+L');
  await expect(rows).toHaveCount(7);

  const screen = await page.context().newPage();
  await skein.click('Keep Ida Marsh off the second screen');
  await room.getByRole('checkbox', { name: 'Order on the second screen' }).check();
  await skein.saved();
  await screen.goto(`${APP}#/display`);
  await expect(screen.getByRole('list', { name: 'Order' }).getByRole('listitem')).toHaveText([
    'Magister Vane',
    'Odile Ferrant',
    'Night porter',
    'Coat-check clerk',
    'Lady Ashgrove',
    'Cab driver',
  ]);
  await screen.close();

  await skein.play(5);
  await skein.click('End the fight', room);
  await expect(rows).toHaveCount(0);
  await skein.click(/^Catch up 4m 5\ds/);
  const clockOf = async (name: string) => /\d\d:\d\d:\d\d/.exec(await skein.scene(name).innerText())![0];
  expect(await clockOf('Ballroom')).toBe(await clockOf('Garden'));
  await expect(skein.button(/^Catch up/)).toHaveCount(0);
});

test('a fight with everyone in the room is three actions from anywhere, and the next fighter one', async ({
  skein,
  page,
}) => {
  await skein.openSample();
  await skein.go('Log');
  await skein.go('Board');
  await skein.click('Fight in Ballroom');
  await skein.click('Draw and start');
  const rows = skein.main
    .getByRole('region', { name: 'Ballroom' })
    .getByRole('list', { name: 'Order' })
    .getByRole('listitem');
  await expect(rows).toHaveCount(7);
  const second = await rows.nth(1).getAttribute('aria-label');
  await skein.go('Dusk');
  await skein.main.focus();
  await page.keyboard.press('Shift+F');
  await expect(skein.footer).toContainText(`${second} acts`);
  await page.clock.resume();
  await skein.go('Board');
  await expectAccessible(page);
});
