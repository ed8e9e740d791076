import { actionsIn } from './support/actions';
import { expectAccessible } from './support/axe';
import { expect, test, type Skein } from './support/skein';

const cardsIn = (skein: Skein, name: string) => skein.main.getByRole('list', { name }).getByRole('listitem');

test('a cast is resolved in four actions from the Board, with Record in view for the fullest hands', async ({
  skein,
  page,
}) => {
  await skein.open();
  await skein.loadSample();
  await skein.scene('Alley').click();
  const recordButton = skein.button(/record|anyway/i, skein.main);

  const actions = await actionsIn(page, async () => {
    await skein.go('Sorcery');
    await skein.click('Silas Crane', skein.main);
    await skein.click('Deal');
    await recordButton.click();
  });
  expect(actions).toBe(4);
  await expect(skein.footer).toContainText('Silas Crane: Spell, ');

  for (const hand of ['9s 9h 9d 8s 7s jk jk', '9s 9h 9d 8s 7s jk jk 2c 3c 4d kh qd']) {
    await skein.fill('Cards', String(hand.split(' ').length));
    await skein.fill('Hand', hand);
    await skein.fill('Backlash 2d6', '6 6');
    await skein.main.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded();
    await expect(recordButton).toBeInViewport({ ratio: 1 });
  }
});

test('a spell with no target follows its sorcerer when the Log corrects who that was', async ({ skein }) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Sorcery');
  await skein.fill('Sorcerer', 'Silas Crane');
  await skein.fill('Hand', '9s 9h 7d 6c 2s 3h kd');
  await skein.click('Record the cast');
  await skein.go('Log');
  await skein
    .button(/^Change/)
    .first()
    .click();
  await skein.main.getByRole('radio', { name: 'Correct' }).check();
  await expect(skein.main.getByLabel('Target')).toHaveValue('');
  await skein.fill('Sorcerer', 'Ida Marsh');
  await skein.click('Save the correction');
  await skein.go('Sorcery');
  await expect(skein.region('Spells running')).toContainText('Ida Marsh: Spell');
});

test('typed cards become a timed spell and a wound that stays until it is cleared', async ({ skein, page }) => {
  await skein.openAtEvening();
  await skein.newScene('Crypt');
  await skein.addPerson('Ann', 'Sorcerer', { Sorcery: { Rank: 'Veteran', 'Extra Power': 1 } });
  await skein.go('Sorcery');
  await skein.click('Ann', skein.main);
  await skein.fill('Spell', 'Armour');
  await page.getByLabel('Spell’s Rank').selectOption('Seasoned');
  await page.getByLabel('Knows the spell').uncheck();
  await skein.fill('Max cost', '4');
  await skein.fill('Lasts', '5 minutes');
  await expect(skein.region('The spell')).toContainText(
    'Base 5 + Veteran 3 + Extra Power 1 − Seasoned spell 1 − not known 1 = draw 7',
  );

  await skein.fill('Hand', 'AS k♥ qd joker 10c 7c 3h');
  await page.keyboard.press('Enter');
  await expect(cardsIn(skein, 'Scoring cards')).toHaveText([/ace/, /king/, /queen/, /joker as the jack/, /ten/]);
  await expect(skein.region('Straight: 6 points')).toContainText('Straight 6 − cost 2 − soaked up 2 = unspent 2');
  await page.getByRole('radio', { name: 'Raise' }).check();
  await skein.fill('Backlash 2d6', '3 4');
  await skein.reload();
  await expect(page.getByRole('group', { name: 'Backlash' })).toContainText('Wound.');
  await skein.click('Record the cast');

  await expect(skein.region('Spells running')).toContainText(/Ann: Armour5m 00s.*4 power points, 1 raise/);
  await expect(page.getByLabel('Hand', { exact: true })).toHaveValue('');
  await skein.play(5);
  await expect(skein.due).toContainText(['Ann: Armour has ended']);
  await expect(skein.region('Lasting backlash')).toContainText('Ann: Wound');
  await skein.click('Clear Ann: Wound');
  await expect(skein.region('Lasting backlash')).not.toContainText('Ann');
});

test('with nobody on the roster: chances on a stopped clock, refusals by name, and a deal', async ({ skein, page }) => {
  await skein.openAtEvening('sorcery');
  await skein.fill('Cards', '5');
  const chances = page.getByRole('group', { name: 'Chances' });
  // The exact chances for five cards at cost 2 are 58.8%, 24.2% and 50.5%.
  await expect(chances).toContainText(/Cast about 59%.*no backlash about 24%.*Backlash about 5[01]%/);
  await skein.fill('Cost', '3');
  await expect(chances).toContainText('Cast about 33%');

  for (const [typed, refusal] of [
    ['AS 2c a♠', 'The ace of spades is there twice.'],
    ['joker joker joker', 'third joker'],
    ['AS 11h', '“11h” is not a card.'],
  ] as const) {
    await skein.fill('Hand', typed);
    await expect(skein.main.getByRole('alert')).toContainText(refusal);
  }

  await skein.fill('Hand', 'ks kh');
  await skein.fill('Cost', '2');
  await skein.fill('Backlash 2d6', '7 1');
  await skein.fill('Cost', '3');
  await expect(skein.main.getByRole('alert')).toContainText('“7 1” is not 2d6.');

  await skein.click('Deal');
  await expect(cardsIn(skein, 'cards')).toHaveCount(5);
  await skein.button(/record/i, skein.main).click();
  await expect(skein.main.getByRole('alert')).toHaveText('Sorcerer is needed.');
});

test('clicked cards, bonuses, warnings, an override and the palette', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Sorcery');
  await skein.fill('Sorcerer', 'Night porter');
  await skein.fill('Spell', 'Flight');
  await skein.click('Deck');
  for (const card of [
    'nine of spades',
    'nine of hearts',
    'two of clubs',
    'nine of clubs',
    'first joker',
    'two of clubs',
  ])
    await skein.click(card);
  const draw = skein.region('Four of a kind: automatic');
  await expect(draw).toContainText('The draw is 6 cards, not 4.');
  await expect(draw).toContainText('Night porter’s sheet shows no Arcane Background');
  await expect(page.getByRole('radio', { name: 'Success' })).toBeHidden();

  await skein.click('Double duration');
  await skein.click('Add a target');
  await expect(skein.button('Add a raise')).toBeDisabled();
  await skein.fill('Target 2', 'Ida Marsh');
  await skein.click('Override');
  await page.getByLabel('Backlash result').selectOption('Minor permanent');
  await skein.fill('Transformation', 'antlers');
  await expectAccessible(page, { within: 'main' });
  await skein.click('Do it anyway');

  await expect(skein.region('Spells running').getByRole('listitem')).toContainText([
    'Ida Marsh: Flight0m 18s',
    'Night porter: Flight0m 18s',
  ]);
  await expect(skein.region('Lasting backlash')).toContainText('Night porter: Minor transformation: antlers');
  await skein.click(/^Undo/);
  await expect(skein.main).not.toContainText('Night porter: ');

  for (const command of ['Clear Silas Crane: Fatigue', 'Draw for Silas Crane']) {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(command);
    await page.getByRole('option', { name: command }).click();
  }
  await expect(skein.region('Draw 7 cards')).toBeVisible();
  await expect(skein.region('Lasting backlash')).not.toContainText('Silas');
});

test('house rules change the draw, and blank backlash dice are rolled on recording', async ({ skein, page }) => {
  await skein.open('settings');
  await page.getByLabel('Novice counts as a Rank').uncheck();
  await page.getByLabel('Five of a kind and a straight flush').selectOption('Are automatic');
  await skein.saved();
  await skein.go('Sorcery');
  await expect(page.getByRole('row', { name: 'Straight flush' })).toContainText('automatic');
  await expect(skein.region('Draw 5 cards')).toBeVisible();
  await expect(skein.region('The spell')).toContainText('House rule: A card for Novice');

  await skein.fill('Sorcerer', 'Bo');
  await skein.fill('Cost', '11');
  await skein.fill('Hand', '2s 5s 8s js ks');
  await skein.click('Roll backlash and record');
  // Ten points unspent make 12 at the least, which is always a transformation.
  await expect(skein.region('Lasting backlash')).toContainText(/Bo: M\w+ transformation/);
  await expect(skein.region('Spells running')).not.toContainText('Bo');
});

test('an earlier cast is repeated in four actions, with none of its cards, dice or overrides', async ({
  skein,
  page,
}) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Sorcery');
  await skein.fill('Sorcerer', 'Silas Crane');
  await skein.fillAll({ Spell: 'Bolt', Cost: '9', Cards: '5', Hand: 'ks kh 2c 3d 7s', 'Backlash 2d6': '6 6' });
  await skein.click('Coat of shadows', skein.main.getByRole('group', { name: 'Cast again' }));
  await expect(skein.region('Draw 7 cards')).toBeVisible();
  for (const [label, value] of Object.entries({ Spell: 'Coat of shadows', Cost: '2', Lasts: '10 turns', Hand: '' })) {
    await expect(skein.box(label)).toHaveValue(value);
  }

  await skein.fill('Spell', 'Bolt');
  await skein.go('Board');
  const actions = await actionsIn(page, async () => {
    await skein.go('Sorcery');
    await skein.click('Coat of shadows', skein.main.getByRole('group', { name: 'Cast again' }));
    await skein.click('Deal');
    await skein.button(/record/i, skein.main).click();
  });
  expect(actions).toBe(4);
  await expect(skein.footer).toContainText('Silas Crane: Coat of shadows, ');
});

test('Record stays in view under the deck, a hand leaves with its sorcerer, and a wound can be added', async ({
  skein,
  page,
}) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Sorcery');
  await skein.fill('Sorcerer', 'Ida Marsh');
  await skein.click('Deck');
  await skein.fillAll({ Hand: '9s 9h 9d 8s 7s jk jk', 'Backlash 2d6': '6 6' });
  await skein.main.getByRole('heading', { level: 1 }).scrollIntoViewIfNeeded();
  await expect(skein.button('Do it anyway')).toBeInViewport({ ratio: 1 });
  await skein.click('Add a target');
  await skein.fill('Target 2', 'Cab driver');
  await skein.click('Override');
  await skein.fill('Unspent', '1');

  await skein.fill('Sorcerer', 'Silas Crane');
  await expect(skein.box('Hand')).toHaveValue('');
  await expect(skein.box('Target 2')).toBeHidden();
  await skein.fill('Hand', '9s 9h 7d 6c 2s 3h kd');
  await skein.click('Override');
  await expect(skein.box('Unspent')).toHaveValue('0');
  const consequences = page.getByRole('group', { name: 'Consequences' });
  await skein.click('Change', consequences);
  await skein.click('Add a cost or wound');
  await skein.fill('On', 'Cab driver', consequences);
  await skein.fill('Amount', '2', consequences);
  await skein.click('Record the cast');
  await skein.go('Log');
  await expect(skein.main.getByText(/Silas Crane: Spell, cast, 3 turns \(pair.*Cab driver 2 lethal/)).toBeVisible();
});
