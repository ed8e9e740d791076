import type { Locator } from '@playwright/test';
import { actionsIn } from './support/actions';
import { expectAccessible } from './support/axe';
import { expect, test, type Skein } from './support/skein';

const IDA = { Awakening: { Path: 'Obrimos', Vice: 'Pride', Wisdom: 4, Gnosis: 3 } };

/** Ida and some other mages in the Crypt, with the Paradox panel open. */
async function crypt(skein: Skein, ...others: string[]) {
  await skein.openAtEvening();
  await skein.newScene('Crypt');
  await skein.addPerson('Ida', 'Mage', IDA);
  for (const name of others) await skein.addPerson(name, 'Mage', { General: { Resolve: 2, Composure: 3 } });
  await skein.go('Paradox');
}

async function pick(skein: Skein, type: string, dots: number, mage = 'Ida') {
  await skein.button(mage, skein.main).first().click();
  await skein.main.getByRole('radio', { name: type }).click();
  await skein.page.keyboard.type(String(dots));
}

const group = (within: Locator, name: string) => within.getByRole('group', { name });
const inForce = (skein: Skein) => skein.region('In force').getByRole('listitem');
const modifiers = (skein: Skein) =>
  skein.page.getByRole('list', { name: 'Modifiers in this scene' }).getByRole('listitem');

async function skipHours(skein: Skein, hours: number) {
  for (let hour = 0; hour < hours; hour++) await skein.click(/^Skip 1 hour/);
}

async function tellOfEnd(skein: Skein, title: string) {
  const item = skein.due.filter({ hasText: `${title} has ended` });
  await skein.click('Told them', item);
  await expect(item).toHaveCount(0);
}

test('each type is recorded with its timer in four clicks from the Board, all in view', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  for (const [type, recorded] of [
    ['Bedlam', /Bedlam \(.+\)2h 00m.*Spellcasting −2/],
    ['Anomaly', /Ballroom: Anomaly \(Stygia\)1d 0h.*80 yards/],
    ['Branding', /Bestial Feature\)1d 0h.*−3.*Horns: 2 lethal/],
    ['Manifestation', /The mage’s equal\)1d 0h/],
    ['Havoc', /Havocuntil the scene ends.*Strikes/],
  ] as const) {
    await skein.go('Board');
    const actions = await actionsIn(page, async () => {
      await skein.go('Paradox');
      await pick(skein, type, 4, 'Ida Marsh');
      await expect(skein.button('Record')).toBeInViewport({ ratio: 1 });
      await expect(skein.main.getByRole('table')).toHaveCount(type === 'Havoc' ? 1 : 2);
      for (const table of await skein.main.getByRole('table').all())
        await expect(table).toBeInViewport({ ratio: 0.99 });
      await skein.click('Record');
    });
    expect(actions).toBe(4);
    await expect(inForce(skein).first()).toHaveText(recorded);
    await expectAccessible(page, { within: 'main' });
  }
});

test('Havoc spares the declared target, is reversed by a failed test, and runs for the card’s turns', async ({
  skein,
}) => {
  const { main } = skein;
  await crypt(skein, 'Bo');
  await pick(skein, 'Havoc', 2);
  const declared = group(main, 'Declared targets');
  await skein.button('Bo', declared).click();
  await expect(main.getByRole('heading', { name: 'Havoc strikes Ida' })).toBeVisible();
  await skein.button('Ida', declared).click();
  await expect(main.getByText('Pick a target of another kind.')).toBeVisible();
  await expect(skein.button('Do it anyway')).toBeVisible();

  await main.getByRole('radio', { name: 'Object' }).check();
  await skein.fill('Objects here', 'the door, the lamp');
  await skein.button('the door', declared).click();
  await skein.fill('Card', '6');
  await expect(main.getByText('The spell is not reversed.')).toBeVisible();
  await skein.fill('Card', '5');
  await main.getByLabel('Concentration spell').check();
  await skein.fill('Concentration card', '10');
  await skein.click('Record');
  await expect(inForce(skein)).toHaveText(/Ida: Havoc0m 30sStrikes the lamp\..* Reversed\./);
  await skein.play(0.5);
  await tellOfEnd(skein, 'Ida: Havoc');
});

test('Havoc strikes nobody until a mage is picked, and a test left blank waits under Due', async ({ skein }) => {
  const { main } = skein;
  await crypt(skein, 'Bo');
  await expect(skein.box('New targets')).toHaveValue('');
  await pick(skein, 'Havoc', 2);
  await expect(skein.box('New targets')).toHaveValue(/^(Ida|Bo)$/);
  await skein.fill('Lasts', 'instant');
  await expect(main.getByText('The Wisdom test will wait under Due.')).toBeVisible();
  await skein.fill('Lasts', '1 hour');
  await skein.click('Record');
  await expect(skein.due).toHaveText(/Ida: Wisdom test.*If it fails, Havoc is reversed/);
  await skein.click('Failed', skein.due);
  await expect(inForce(skein)).toContainText('Reversed.');
  await skein.click('Undo');
  await skein.button('Card…', skein.due).click();
  await skein.fill('Card', '6', skein.due);
  await skein.click('Enter the result', skein.due);
  await expect(skein.due).toHaveCount(0);
  await expect(inForce(skein)).not.toContainText('Reversed.');
});

test('Bedlam spreads, follows its bearer into another scene, and ends with its copy', async ({ skein }) => {
  const { main } = skein;
  await crypt(skein, 'Bo');
  await pick(skein, 'Bedlam', 3);
  await skein.fill('Derangement', 'Paranoia');
  await expect(main.getByText('call for a mild derangement, such as Suspicion')).toBeVisible();
  await skein.button('Suspicion').click();
  await skein.click('Record');

  const owed = skein.due.filter({ hasText: 'Ida: Wisdom test' });
  await skein.button('Failed', owed).click();
  await expect(skein.box('Victim', owed)).toHaveValue('Bo');
  await skein.button('Enter the result', owed).click();
  await expect(owed.getByRole('alert')).toHaveText('Successes is needed.');
  await skein.fill('Card', '4', group(owed, 'Bo resists'));
  await skein.click('Enter the result', owed);
  await expect(inForce(skein)).toHaveText([/Bo: Caught Bedlam \(Suspicion\)2h 00m/, /Ida: Bedlam \(Suspicion\)2h 00m/]);

  await skein.click(/^Played against it: warn \(Ida/);
  await skein.click(/^Played against it: −1 Willpower \(Ida/);
  await expect(inForce(skein).last()).toContainText('Warned. Has lost 1 Willpower.');

  await skipHours(skein, 1);
  await skein.newScene('Roof');
  await skein.go('Roster');
  await skein.pick('Scene of Ida', 'Roof');
  await skein.go('Board');
  await expect(skein.region('Roof')).toContainText(/Bedlam \(Suspicion\)1h 00m/);
  await skein.scene('Crypt').click();
  await skipHours(skein, 2);
  await expect(skein.due).toHaveCount(0);
  await skein.scene('Roof').click();
  await skipHours(skein, 1);
  await skein.reload();
  await tellOfEnd(skein, 'Ida: Bedlam (Suspicion)');
  await tellOfEnd(skein, 'Bo: Caught Bedlam (Suspicion)');
});

test('Anomalies combine and count up in their scene, and the resonance outlasts them', async ({ skein }) => {
  const { main } = skein;
  await crypt(skein);
  await pick(skein, 'Anomaly', 3);
  await main.getByLabel('Negative resonance').check();
  await skein.fill('Lasts', '1 hour');
  await expect(main.getByRole('note')).toHaveText('Your call: Lasts 1 hour, not 24 hours');
  await skein.click('Record');
  await expect(modifiers(skein)).toHaveText(['Death spells −2'], { useInnerText: true });

  await pick(skein, 'Anomaly', 1);
  await expect(main.getByText('That makes Aether ×2.')).toBeVisible();
  await skein.fill('Each penalty', '-3');
  await skein.fill('Lasts', '1 hour');
  await skein.click('Record');
  await pick(skein, 'Anomaly', 1);
  await skein.box('Path').selectOption('Moros');
  await skein.fill('Lasts', '1 hour');
  await skein.click('Record');
  await expect(modifiers(skein)).toHaveText(
    ['Death spells −3', 'Spirit spells −2', 'Anomalies: Aether ×2 and Stygia'],
    { useInnerText: true },
  );
  await skein.go('Board');
  await expect(skein.region('Crypt')).toContainText('Anomalies: Aether ×2 and Stygia');

  await skipHours(skein, 1);
  await expect(modifiers(skein)).toHaveCount(0);
  await skein.click('Clear 3 ended');
  await skein.go('Paradox');
  await expect(inForce(skein)).toHaveText([/Crypt: Negative resonanceindefinite/]);
});

test('a Brand’s penalty comes ticked for a Social test and not for Intimidation, until it ends', async ({ skein }) => {
  const { main } = skein;
  await crypt(skein);
  await pick(skein, 'Branding', 4);
  await expect(group(main, 'Examples, Pride first').getByRole('button').first()).toContainText('Horns');
  await skein.button(/^Tail/).click();
  await skein.fill('Strength', '3');
  await skein.click('Record');
  await expect(inForce(skein)).toHaveText(/1d 0h.*Tail: Strength 2/);
  await inForce(skein).getByRole('button').click();
  await skein.fill('New time left', '1 hour');
  await skein.click('Set');

  await skein.go('Unraveling');
  const card = skein.region('Card test');
  await skein.fill('Who tests', 'Ida');
  await skein.fill('Pool', '5', card);
  await skein.fill('Card', '6', card);
  await skein.box('Kind of test', card).selectOption('Social');
  await expect(card.getByLabel('Bestial Feature')).toBeChecked();
  await expect(skein.box('Successes', card)).toHaveValue('0');
  await skein.box('Kind of test', card).selectOption('Intimidation');
  await expect(card.getByLabel('Bestial Feature')).not.toBeChecked();
  await expect(skein.box('Successes', card)).toHaveValue('1');
  await card.getByLabel('Bestial Feature').check();
  await expect(skein.box('Successes', card)).toHaveValue('0');

  await skipHours(skein, 1);
  await expect(card.getByLabel('Bestial Feature')).toHaveCount(0);
  await tellOfEnd(skein, 'Ida: Branding (Bestial Feature)');
});

test('a lesser entity goes with its timer, and a doppelgänger stays until banished', async ({ skein }) => {
  await crypt(skein);
  await pick(skein, 'Manifestation', 2);
  await skein.fill('Wisdom', '6');
  await skein.fill('Its name', 'Old Tallow');
  await skein.fill('Notes', 'Hates bells');
  await skein.click('Record');
  await expect(inForce(skein)).toHaveText(/Old Tallow.*Hates bells\. Menace\.$/);
  await expect(skein.region('In force')).toContainText(/Rank 3\..*within 30 yards/);
  await pick(skein, 'Manifestation', 4);
  await skein.main.getByLabel('A doppelgänger').check();
  await skein.click('Record');

  await skein.click('End scene');
  await tellOfEnd(skein, 'Ida: Manifestation (Old Tallow)');
  await expect(inForce(skein)).toHaveText(/Doppelgänger\)until banished/);
  await skein.click(/^Banished/);
  await expect(inForce(skein)).toHaveCount(0);
});

test('a Manifestation comes in as a person, changes rooms, and goes when it is banished', async ({ skein }) => {
  await crypt(skein);
  await pick(skein, 'Manifestation', 1);
  await skein.click('Record');
  await skein.click(/^Bring in as a person/);
  await skein.newScene('Roof');
  await skein.go('Roster');
  await skein.choose('General');
  await skein.pick('Scene of Ida’s gremlin', 'Roof');
  await skein.go('Board');
  await expect(skein.region('Roof')).toContainText(/Ida’s gremlin.*Manifestation of Ida/);
  await expect(skein.main).not.toContainText('poltergeist');
  await skein.go('Paradox');
  await skein.click(/^Banished/);
  await skein.go('Board');
  await expect(skein.main).not.toContainText(/gremlin/i);
  await skein.click('Undo');
  await expect(skein.region('Roof')).toContainText('Ida’s gremlin');
});

test('it is a look-up with nobody on the roster, and bad numbers get a message and stay', async ({ skein }) => {
  const { main } = skein;
  await skein.open('paradox');
  await main.getByRole('radio', { name: 'Bedlam' }).check();
  await skein.fill('Wisdom', '3');
  await expect(main.getByRole('table', { name: 'Paradox duration' }).locator('[aria-current]')).toHaveText(
    '312 hours2 days',
  );
  await skein.fill('Derangement', 'Fear of bells');
  await skein.fill('Mage', 'Nia');
  await skein.fill('Wisdom', '11');
  await skein.reload();
  await skein.click('Record');
  await expect(main.getByRole('alert')).toHaveText('Wisdom must be a whole number from 0 to 10.');
  await expect(skein.box('Wisdom')).toHaveValue('11');
  await expect(skein.box('Wisdom')).toBeFocused();

  await skein.click('Arcanum dots 5');
  await skein.fill('Wisdom', '0');
  await skein.fill('Successes', '1');
  await skein.click('Record');
  await expect(inForce(skein)).toHaveText(/Nia: Bedlam \(Fear of bells\)indefiniteSpellcasting −2/);
  await expect(skein.due).toHaveCount(0);
});
