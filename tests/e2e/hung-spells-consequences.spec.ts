import { actionsIn } from './support/actions';
import { expectLeft } from './support/left';
import { expect, test } from './support/skein';

test('a ward is paid for, renewed, fired at someone, and hung again, each with one Undo', async ({ skein, page }) => {
  await skein.openAtEvening();
  await skein.go('Roster');
  await skein.main.getByLabel('Import roster').setInputFiles({
    name: 'mages.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Name,Kind,Willpower,Quintessence,Arete\nAnn,Mage,5,6,3\nBo,Mage,4,3,2\n'),
  });
  await skein.click('Import 2 people');

  await skein.visit('hung-spells?view=rolled');
  await skein.fillAll({ Name: 'Fire ward', Spheres: 'f3', Caster: 'Ann', Anchor: 'Door', 'Trigger if': 'it opens' });
  await skein.fillAll({ 'Stored successes': '2' });
  await skein.main.getByLabel('Vulgar').check();
  await skein.main.getByLabel('Extra Willpower').check();
  await expect(skein.main.getByRole('group', { name: 'Consequences' })).toContainText(
    'Ann −2 Willpower, −1 Quintessence, +4 Paradox',
  );
  await skein.click('Arm it');
  await expect(skein.region('No. 1 Fire ward')).toContainText('4, settled');
  await expectLeft(skein, { Ann: { Willpower: 3, Quintessence: 5, Paradox: 4 } });

  await skein.choose('Renew');
  await skein.fillAll({ 'Paid by': 'Bo' });
  await skein.click('Renew it');
  await expectLeft(skein, { Bo: { Quintessence: 2 } });
  await skein.click('Undo');

  await skein.choose('Take down');
  await skein.fillAll({ Mage: 'Bo', Dice: '2 3' });
  await skein.box('Willpower').check();
  await skein.click('Record the takedown');
  await expectLeft(skein, { Bo: { Willpower: 3, Quintessence: 3 } });
  await skein.click('Undo');

  await skein.choose('Fire');
  await skein.main.getByRole('checkbox', { name: 'Bo' }).check();
  await skein.click('Fire it');
  await expectLeft(skein, { Bo: { Willpower: 4, Health: 3 } });

  const again = await actionsIn(page, async () => {
    await skein.click('Hang again');
    await skein.click('Start preparing');
  });
  expect(again).toBe(2);
  await expect(skein.region('No. 2 Fire ward')).toContainText(/it opens.*Ann, Arete 3.*Forces 3, vulgar.*Door/);
  await expectLeft(skein, { Ann: { Willpower: 2, Quintessence: 4 } });
  for (const _ of ['preparation', 'firing', 'hanging']) await skein.click('Undo');
  await expectLeft(skein, { Bo: { Health: 7 } });
  await expectLeft(skein, { Ann: { Willpower: 5, Quintessence: 6, Paradox: 0 } });
});

test('an earlier spell is begun again in four actions', async ({ skein, page }) => {
  await skein.openSample();
  await skein.go('Hung spells');
  const actions = await actionsIn(page, async () => {
    await skein.main.getByRole('link', { name: 'Plan a spell' }).click();
    await skein.click('Magister Vane', skein.main);
    await skein.click('Fire ward', skein.main.getByRole('group', { name: 'Cast again' }));
    await skein.click(/^(Start preparing|Do it anyway)$/);
  });
  expect(actions).toBe(4);
  await expect(skein.region('No. 6 Fire ward')).toContainText(/Preparing.*nobody has knocked three times/);
});
