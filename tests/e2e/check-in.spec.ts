import { expect, test } from './support/skein';

const ROSTER = 'Character,Player,Kind\nAnsel,Kim,mage\nBrin,Lee,mage\nAnya,Max,mage\nPorter,,sleeper';

test('players are checked in by either name in two actions, and the absent come last', async ({ skein, page }) => {
  await skein.openAtEvening('roster');
  await skein.main
    .getByLabel('Import roster')
    .setInputFiles({ name: 'club.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) });
  await skein.click('Import 4 people');
  await skein.addEffect('Cursed', 'Ansel', '5 minutes');

  await skein.go('Check-in');
  await page.keyboard.type('max');
  await page.keyboard.press('Enter');
  await expect(skein.main.getByRole('checkbox', { name: 'Anya Max' })).toBeChecked();
  await expect(skein.main.getByRole('checkbox')).toHaveCount(3);
  await skein.main.getByRole('checkbox', { name: 'Brin Lee' }).check();
  await skein.reload();
  await expect(skein.main).toContainText('Night 1: 2 people here');

  await skein.go('Board');
  await expect(skein.main.getByRole('list', { name: 'Absent from Elsewhere' }).getByRole('button')).toHaveText([
    'Ansel',
  ]);
  await skein.click(/^Skip 10 minutes/);
  await expect(skein.due).toContainText(['Ansel: Cursed has ended']);
  await skein.go('Dusk');
  await skein.fill('Mage', 'an', skein.main);
  await expect(page.getByRole('listbox', { name: 'People' }).getByRole('option')).toHaveText(['Anya', 'Ansel']);
});

test('a new night offers refills, and then the last one’s rooms in one click', async ({ skein, page }) => {
  await skein.openSample();
  await skein.visit('people/Ida%20Marsh');
  for (const press of ['Spend 1 Willpower', 'Mark 1 bashing', 'Mark 1 lethal']) await skein.click(press);
  await skein.click('End night');
  await skein.fill('Story time since last night', '1 week');
  const refills = page.getByRole('group', { name: 'Refills' });
  await expect(refills.getByRole('checkbox', { name: /Heal lethal/ })).not.toBeChecked();
  await skein.click('Start night 2');
  await expect(skein.main.getByRole('meter', { name: 'Willpower' })).toHaveAttribute('aria-valuetext', '6 of 6');
  await expect(skein.main.getByRole('meter', { name: 'Health' })).toHaveAttribute('aria-valuenow', '6');

  await skein.go('Board');
  await skein.click('Open last night’s rooms');
  for (const room of ['Ballroom', 'Alley']) await expect(skein.scene(room)).toContainText('Live');
  await expect(skein.button('Open last night’s rooms')).toHaveCount(0);
});

test('the first screen asks which games are played, and hides the rest', async ({ skein, page }) => {
  await skein.open();
  const shown = (name: string) => page.getByRole('navigation').getByRole('link', { name, exact: true });
  await skein.click('Mage: the Awakening');
  await expect(shown('Paradox')).toBeVisible();
  for (const name of ['Dusk', 'Hung spells', 'Challenges', 'Sorcery']) await expect(shown(name)).toHaveCount(0);
  await skein.click('Savage Worlds sorcery');
  await skein.reload();
  await expect(shown('Sorcery')).toBeVisible();
  await expect(shown('Dusk')).toHaveCount(0);
});
