import { actionsIn } from './support/actions';
import { expectLeft } from './support/left';
import { expect, test, type Skein } from './support/skein';

async function crypt(skein: Skein) {
  await skein.openAtEvening();
  await skein.newScene('Crypt');
  await skein.addPerson('Ida', 'Mage', {
    General: { Willpower: 6 },
    Awakening: { Path: 'Moros', Wisdom: 4 },
    Pools: { Mana: 10 },
  });
  await skein.addPerson('Ann', 'Sleeper');
}

test('an Anomaly’s Mana and withering, and a Bedlam’s Willpower, land and go back by one Undo', async ({ skein }) => {
  await crypt(skein);
  await skein.go('Paradox');
  await skein.choose('3 Anomaly');
  await skein.click('Ida', skein.main);
  await skein.fill('Mana', '3', skein.main);
  await skein.main.getByLabel('Life withers').check();
  await expect(skein.main.getByRole('group', { name: 'Consequences' })).toContainText(
    'Ida −3 Mana, 1 lethal; Ann 1 lethal',
  );
  await skein.click('Record');
  await expectLeft(skein, { Ann: { Health: 6 } });
  await expectLeft(skein, { Ida: { Mana: 7, Health: 6 } });
  await skein.click('Undo');
  await expectLeft(skein, { Ida: { Mana: 10, Health: 7 } });

  await skein.go('Paradox');
  await skein.click('Ida', skein.main);
  await skein.choose('2 Bedlam');
  await skein.click('Record');
  await skein.click(/^Played against it: warn/);
  await skein.click(/^Played against it: −1 Willpower/);
  await expectLeft(skein, { Ida: { Willpower: 5 } });
  await skein.click('Undo');
  await expectLeft(skein, { Ida: { Willpower: 6 } });
});

test('a spell before Sleepers costs its Mana, and is cast again in four actions', async ({ skein, page }) => {
  await crypt(skein);
  await skein.go('Unraveling');
  await skein.click('Ida', skein.main);
  await skein.fillAll({ Spell: 'Ghost fire', Potency: '4', Mana: '6' });
  await skein.click('Start unraveling');
  await skein.click('End spell');
  await expectLeft(skein, { Ida: { Mana: 4 } });

  const actions = await actionsIn(page, async () => {
    await skein.go('Unraveling');
    await skein.click('Ida', skein.main);
    await skein.click('Ghost fire', skein.main);
    await expect(skein.main).toContainText('Ida has 4 Mana left, and would spend 6.');
    await skein.click('Do it anyway');
  });
  expect(actions).toBe(4);
  await expect(skein.region('Ghost fire')).toContainText('0 against Potency 4');
  await expectLeft(skein, { Ida: { Mana: 0 } });
  await skein.click('Undo');
  await expectLeft(skein, { Ida: { Mana: 4 } });
});
