// A cast in each rule set, by touch. Each is recorded from the top of its form, with no scrolling to the button.
import { expect, test, type Skein } from './support/skein';

test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

test.beforeEach(async ({ skein }) => {
  await skein.open();
  await skein.button('Load sample night').tap();
  await expect(skein.button('Load sample night')).toBeHidden();
  await skein.saved();
});

async function tap(skein: Skein, names: string[]) {
  for (const name of names) {
    const button = skein.button(name, skein.main).first();
    await button.evaluate((each) => each.scrollIntoView({ block: 'center' }));
    await button.tap();
  }
}

async function record(skein: Skein, name: string | RegExp, line: RegExp) {
  await skein.main.getByRole('form').first().getByRole('combobox').first().scrollIntoViewIfNeeded();
  const button = skein.button(name, skein.main);
  await expect(button).toBeInViewport({ ratio: 1 });
  await button.tap();
  await expect(skein.footer).toContainText(line);
}

test('Awakening: an Unraveling, a Paradox, and a whole spell', async ({ skein }) => {
  await skein.visit('unraveling');
  await tap(skein, ['Another spell is seen', 'Zoë Quill', 'Potency 4']);
  await record(skein, 'Start unraveling', /Potency 4, began to unravel in Ballroom before 3 Sleepers/);
  await skein.button('Card…').first().tap();
  await expect(skein.button('Enter the result')).toBeInViewport({ ratio: 1 });
  await skein.fill('Card', '9', skein.due.first());
  await skein.button('Enter the result').tap();
  await expect(skein.footer).toContainText('Coat-check clerk vs Ghost fire: 2 successes');

  await skein.visit('paradox');
  await skein.main.getByRole('radio', { name: /Branding/ }).tap();
  await tap(skein, ['Ida Marsh', 'Arcanum dots 2']);
  await skein.box('Penalty').fill('2');
  await tap(skein, ['Plus or minus']);
  await expect(skein.box('Penalty')).toHaveValue('−2');
  await record(skein, 'Record', /Ida Marsh: Branding/);

  await skein.visit('spell');
  await tap(skein, ['Zoë Quill']);
  await skein.box('Pool').first().fill('6');
  await skein.box('Card').first().pressSequentially('10.4');
  await expect(skein.box('Card').first()).toHaveValue('10 4');
  await record(skein, 'Record', /Zoë Quill cast .*Potency 3/);
});

test('Ascension: Dusk by the pad of faces, and a challenge twice', async ({ skein }) => {
  await skein.visit('dusk');
  await tap(skein, ['Magister Vane']);
  await skein.fill('Spheres', 'f3');
  await tap(skein, ['8', '8', '2', 'Take back the last die', '10', '3', '1']);
  await expect(skein.box('Dice')).toHaveValue('8 8 10 3 1');
  await record(skein, 'Record', /Magister Vane cast Forces 3: .*\(8 8 10 3 1\)/);

  await skein.visit('challenges');
  await tap(skein, ['Magister Vane']);
  await skein.fill('Spheres', 'f3');
  await expect(skein.button('Win')).toBeInViewport({ ratio: 1 });
  await tap(skein, ['Win']);
  await record(skein, 'Record', /Forces 3 cast at rating 5/);
  await tap(skein, ['Magister Vane: Forces 3', 'Lose']);
  await record(skein, 'Record', /Forces 3 failed/);
});

test('a sorcerer’s hand from the deck, and a ward hung and fired', async ({ skein }) => {
  await skein.visit('sorcery');
  await skein.fill('Sorcerer', 'Silas Crane');
  await tap(skein, ['Coat of shadows', 'Deck', 'king of spades', 'king of hearts', 'two of clubs', 'four of clubs']);
  await tap(skein, ['six of diamonds', 'eight of hearts', 'ten of spades']);
  await record(skein, /record/i, /Silas Crane: Coat of shadows/);

  await skein.visit('hung-spells?view=rolled');
  await tap(skein, ['Magister Vane']);
  await skein.fillAll({ Name: 'Snare', Spheres: 'f2', 'Trigger if': 'the door opens' });
  await tap(skein, ['Stored successes 3']);
  await record(skein, /^(Arm it|Do it anyway)$/, /hung No\. 6 Snare/);
  await tap(skein, ['Fire it']);
  await expect(skein.region('Fired')).toContainText(/Successes\s*3/);
  await expect(skein.main.getByText('Damage, if it harms')).toBeInViewport();
});

test('a stacked table is sorted by its menu, and an entry far down the Log opens in view', async ({ skein }) => {
  await skein.visit('roster');
  await skein.box('Sort by').selectOption('By Name');
  await tap(skein, ['Sort downwards']);
  await expect(skein.box('Name').first()).toHaveValue('Zoë Quill');
  await skein.visit('log');
  await tap(skein, ['Change entry 12']);
  await expect(skein.main.getByRole('heading', { name: 'Entry 12' })).toBeInViewport();
});

test('the names offered for a box at the foot of the panel come into view', async ({ skein, page }) => {
  await skein.click('Next scene');
  const box = skein.box('Who joins');
  await box.evaluate((each) => (each.scrollIntoView({ block: 'end' }), each.focus({ preventScroll: true })));
  await page.keyboard.type('Ida');
  await expect(page.getByRole('option', { name: 'Ida Marsh' })).toBeInViewport({ ratio: 1 });
  await expect(box).toBeInViewport({ ratio: 1 });
});

test('a wide table in Find has its title on one line, and its result stays in view', async ({ skein, page }) => {
  await skein.find('paradox');
  const result = page.getByRole('option', { name: /^Dusk difficulty/ });
  await result.tap();
  await expect(result).toBeInViewport({ ratio: 0.9 });
  expect((await page.locator('dialog caption').boundingBox())!.height).toBeLessThan(40);
});
