import { expectAccessible } from './support/axe';
import { expect, test, type Skein } from './support/skein';

const table = ({ main }: Skein) => main.getByRole('table', { name: 'Roster' });
const hasPeople = (skein: Skein, count: number) =>
  expect(table(skein)).toHaveAttribute('aria-rowcount', `${count + 1}`);

test('people are added, edited in place, moved, found and removed', async ({ skein, page }) => {
  await skein.open();
  await skein.newScene('Hall');
  await skein.addPerson('Ida Marsh');
  await skein.fill('Add by name', 'ida  marsh');
  await page.keyboard.press('Enter');
  await expect(skein.main.getByRole('alert')).toHaveText('Ida Marsh is already on the roster.');
  await skein.fill('Add by name', 'add 2 Sleepers');
  await page.keyboard.press('Enter');
  await skein.click('Add 6 Sleepers');
  await hasPeople(skein, 9);
  await expect(skein.box('Kind of Sleeper 8')).toHaveText('Sleeper');

  const willpower = skein.box('Willpower of Ida Marsh');
  await willpower.fill('11');
  await willpower.press('Enter');
  await expect(willpower).toBeFocused();
  await skein.reload();
  await expect(willpower).toHaveValue('11');
  await expect(willpower).toHaveAccessibleDescription('Willpower must be a whole number from 1 to 10.');
  await expect(skein.main.getByRole('alert')).toBeInViewport({ ratio: 1 });
  expect((await skein.main.getByRole('alert').boundingBox())!.height).toBeLessThan(50);
  await expectAccessible(page, { within: 'main' });

  await willpower.fill('6');
  for (const key of ['Enter', '4', 'ArrowDown', '3', 'Enter']) await page.keyboard.press(key);
  await skein.reload();
  await expect(willpower).toHaveValue('6');
  await expect(skein.box('Willpower of Sleeper 1')).toHaveValue('4');
  await expect(skein.box('Willpower of Sleeper 2')).toHaveValue('3');

  await skein.pick('Scene of Ida Marsh', 'Elsewhere');
  await skein.fill('Search the roster', 'hall');
  await hasPeople(skein, 8);
  await skein.box('Choose everyone shown').check();
  await skein.box('Choose Sleeper 8').uncheck();
  await skein.click('Elsewhere', skein.main);
  await hasPeople(skein, 1);
  await skein.box('Choose Sleeper 8').check();
  await skein.click('Remove from roster');
  await skein.fill('Search the roster', '');
  await hasPeople(skein, 8);
});

test('markup in a name stays text on cards', async ({ skein, page }) => {
  const name = '<b>Vane</b><script>throw 1</script>';
  await skein.open();
  await skein.loadSample();
  await skein.go('Roster');
  const box = table(skein).getByRole('row', { name: 'Magister Vane' }).getByLabel('Name', { exact: true });
  await box.fill(name);
  await page.keyboard.press('Enter');
  await expect(skein.box(`Kind of ${name}`)).toBeVisible();
  await skein.saved();
  await skein.visit('cards?paper=index&copy=st');
  await expect(page.getByText(name).first()).toBeVisible();
});

test('a crowd comes with its numbers, and one trait is set for several people as one action', async ({
  skein,
  page,
}) => {
  await skein.open('roster');
  await skein.fill('Resolve', '11');
  await skein.click('Add 6 Sleepers');
  await expect(skein.box('Resolve')).toHaveAccessibleDescription('Resolve must be a whole number from 1 to 10.');
  await hasPeople(skein, 0);
  await skein.fillAll({ Resolve: '3', Willpower: '' });
  await skein.click('Add 6 Sleepers');
  await expect(skein.box('Composure of Sleeper 6')).toHaveValue('2');
  await skein.click('Give Sleeper 1 Willpower 5');
  await expect(skein.box('Willpower of Sleeper 1')).toHaveValue('5');

  await skein.box('Choose Sleeper 2').click();
  await skein.box('Choose Sleeper 4').click({ modifiers: ['Shift'] });
  await skein.click('Set a trait…');
  await skein.box('Trait', page).selectOption('Resolve');
  await skein.box('Value', page).press('Enter');
  await skein.fill('Value', '7');
  await skein.click('Set for 3 people');
  await expect(skein.footer).toContainText('Sleeper 2, Sleeper 3 and Sleeper 4: Resolve 7');
  const resolves = () =>
    skein.main
      .getByLabel('Resolve of')
      .evaluateAll((boxes) => boxes.map((box) => (box as HTMLInputElement).value).join(''));
  await expect.poll(resolves).toBe('377733');
  await skein.click('Undo');
  await expect.poll(resolves).toBe('333333');
});

test('a name that differs only in its accents is taken, and asked about', async ({ skein, page }) => {
  await skein.open('roster');
  for (const name of ['Théo', 'Theo', 'Søren', 'Sam']) {
    await skein.fill('Add by name', name);
    await page.keyboard.press('Enter');
    await expect(skein.box(`Kind of ${name}`)).toBeVisible();
  }
  const question = skein.main.getByRole('alert');
  await expect(question).toContainText('Théo is on the roster too. Is Theo the same person?');
  await skein.click('Keep both');
  await expect(question).toBeHidden();
  await table(skein).getByRole('row', { name: 'Choose Sam' }).getByLabel('Name', { exact: true }).fill('Soren');
  await page.keyboard.press('Enter');
  await expect(question).toContainText('Søren is on the roster too. Is Soren the same person?');
  await hasPeople(skein, 4);
  await skein.click('Same person');
  await skein.click('Make them the same person');
  await expect(skein.footer).toContainText('Soren is the same person as Søren');
  await expect(question).toBeHidden();

  await skein.box('Choose everyone shown').check();
  await skein.box('Choose Søren').uncheck();
  await skein.click('Same person');
  await skein.click('Make them the same person');
  await hasPeople(skein, 2);
});
