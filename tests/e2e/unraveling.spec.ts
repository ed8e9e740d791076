import { expect, test } from './support/skein';

test('bad input gets a message by its field, and what was typed stays', async ({ skein, page }) => {
  await skein.open('unraveling');
  const potency = page.getByLabel('Potency', { exact: true });
  await skein.fill('Spell', 'Ghost fire');
  for (const typed of ['0', 'abc']) {
    await potency.fill(typed);
    await skein.click('Start unraveling');
    await expect(potency).toHaveAccessibleDescription('Potency must be a whole number from 1 to 99.');
  }
  await skein.reload();
  await expect(potency).toHaveValue('abc');
  await expect(page.getByLabel('Spell', { exact: true })).toHaveValue('Ghost fire');
  await expect(skein.button('Undo')).toBeDisabled();

  await skein.go('Roster');
  await page.getByLabel('Add by name').press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Name is needed.');
  await skein.addPerson('Ann', 'Sleeper', { General: { Willpower: 11 } });
  await expect(page.getByLabel('Willpower of Ann')).toHaveValue('11');
  await expect(page.getByRole('alert')).toHaveText('Willpower must be a whole number from 1 to 10.');
});

test('Sleepers who arrive, leave or are kept from seeing', async ({ skein }) => {
  await skein.openAtEvening();
  await skein.addPerson('Bo', 'Sleeper');
  await skein.newScene('Ballroom');
  await skein.addPerson('Ann', 'Sleeper');
  await skein.startUnraveling('Ghost fire', 9);
  await skein.enterTest('Ann', 0);
  await skein.click(/^Can’t see it.*Ann/);

  await skein.go('Board');
  await skein.click('Bo');
  await skein.click('Ballroom', skein.main);
  await skein.enterTest('Bo', 0);
  await skein.click('Skip 10 minutes');
  await expect(skein.due).toHaveText([/Bo vs/]);
  await skein.click('Bo');
  await skein.click('Elsewhere', skein.main);
  await skein.click('Skip 1 hour');
  await expect(skein.due).toHaveText([/^Bo vs Ghost fire\s+Res/]);

  await skein.go('Unraveling');
  await skein.click(/^Sees it.*Ann/);
  await expect(skein.due).toHaveText([/Bo vs/, /Ann vs/]);
});

test('a result is entered as a drawn card, or drawn for all', async ({ skein }) => {
  await skein.openAtEvening();
  await skein.newScene('Ballroom');
  await skein.addPerson('Ann', 'Sleeper', { General: { Resolve: 2, Composure: 3 } });
  await skein.startUnraveling('Ghost fire', 99);
  await skein.click('Card…');
  await skein.fill('Card', '10 7', skein.due);
  await expect(skein.due).toContainText('Pool 5 + card 10 + second card 7 = total 22');
  await skein.click('Enter the result');
  await expect(skein.main).toContainText('3 against Potency 99');

  await skein.click('Skip 1 hour');
  await expect(skein.due).toHaveText([/×6/]);
  await skein.click('Draw for all');
  await expect(skein.due).toHaveCount(0);
  await skein.click('Undo');
  await expect(skein.due).toHaveText([/×6/]);
});

test('it is a plain look-up with nobody on the roster', async ({ skein }) => {
  await skein.open('unraveling');
  await skein.main.getByLabel('What the Sleepers saw').selectOption('A Paradox Anomaly');
  await expect(skein.region('No Disbelief')).toContainText('Do it anyway');

  const card = skein.region('Card test');
  await skein.fill('Pool', '4', card);
  await skein.fill('Card', '5', card);
  await expect(card.getByLabel('Successes')).toHaveValue('0');
  await card.getByLabel(/Cabal/).check();
  await expect(card.getByLabel('Successes')).toHaveValue('1');

  await skein.fill('Willpower', '5');
  await expect(skein.main.locator('tr[aria-current]')).toContainText('uneasy');
});

test('the form comes back once the only spell has unravelled', async ({ skein }) => {
  await skein.openAtEvening();
  await skein.newScene('Ballroom');
  await skein.addPerson('Ann', 'Sleeper');
  await skein.startUnraveling('Ghost fire', 1);
  const form = skein.main.getByRole('form', { name: 'Start an Unraveling' });
  await expect(form).toBeHidden();
  await skein.enterTest('Ann', 2);
  await expect(skein.main).toContainText('Unravelled at');
  await expect(form).toBeVisible();
});

test('a crowd’s tests are one item, which opens to rows that stay put, and is drawn for in one click', async ({
  skein,
}) => {
  await skein.openAtEvening();
  await skein.newScene('Ballroom');
  for (const name of ['Ann', 'Bo', 'Cy', 'Di'])
    await skein.addPerson(name, 'Sleeper', { General: { Resolve: 2, Composure: 2 } });
  await skein.startUnraveling('Ghost fire', 99);
  await expect(skein.due).toHaveText([/^4 Sleepers vs Ghost fire/]);

  await skein.click('One by one');
  const singles = skein.due.getByRole('listitem');
  const before = await singles.last().boundingBox();
  await skein.click('1', singles.first());
  await skein.click('0', singles.nth(1));
  await expect(singles).toHaveText([/Ann.*Settled/, /Bo.*Settled/, /Cy.*Card…/, /Di.*Card…/]);
  expect(await singles.last().boundingBox()).toEqual(before);

  await skein.click('Draw for all', skein.due);
  await expect(skein.due).toHaveCount(0);
  await skein.click('Undo');
  await expect(skein.due.first()).toContainText('2 Sleepers vs Ghost fire');
});
