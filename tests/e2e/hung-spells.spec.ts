import { actionsIn } from './support/actions';
import { expectAccessible } from './support/axe';
import { downloaded } from './support/files';
import { expect, test, type Skein } from './support/skein';

const link = (skein: Skein, name: string | RegExp) => skein.main.getByRole('link', { name });
const rows = (skein: Skein) => skein.main.getByRole('table', { name: 'Hung spells' }).locator('tbody tr');

async function houseRule(skein: Skein, title: string, option: string) {
  await skein.go('Settings');

  const rule = skein.main.getByRole('group', { name: title, exact: true });
  await rule.getByRole('combobox').selectOption(option);
  await expect(skein.footer).toContainText(`House rule, ${title}`);
  await skein.saved();
}

async function openPanel(skein: Skein, spell?: string) {
  await skein.openSample();
  await skein.go('Hung spells');
  if (spell) await link(skein, spell).click();
}

/** Plans a vulgar Forces 3 ward, waits out its preparation, and rolls three successes. */
async function hangWard(skein: Skein) {
  await skein.go('Hung spells');
  await link(skein, 'Plan a spell').click();
  await skein.fillAll({ Name: 'Fire ward', Spheres: 'Forces 3', Caster: 'Ann', Arete: '3', Anchor: 'Vault door' });
  await skein.fillAll({ 'Trigger if': 'the door opens' });
  await skein.main.getByLabel('Vulgar').check();
  await skein.choose('1');
  await expect(skein.region('The casting')).toContainText('Difficulty5Dice3Quintessence2');
  await skein.click('Start preparing');
  await expect(skein.main).toContainText('Ready in30m 00s');
  await skein.click(/^Skip 10 minutes/);
  await skein.click(/^Skip 10 minutes/);
  await expect(skein.due).toHaveCount(0);
  await skein.go('Board');
  await skein.click(/^Skip 10 minutes/);
  await expect(skein.due).toContainText([/Ann: roll to hang No. 1 Fire ward.*3 dice at difficulty 5/]);
  await skein.due.getByRole('link', { name: 'Roll it' }).click();
  await skein.fillAll({ Dice: '5 8 0' });
  await expect(skein.main).toContainText('Ann +4 Paradox');
  await skein.click('Arm it');
  await expect(skein.region('No. 1 Fire ward')).toContainText(/Armed.*Holds3 successes.*3 successes at difficulty 6/);
  await expect(skein.due).toHaveCount(0);
}

test.describe('a ward, from its plan', () => {
  test.beforeEach(async ({ skein }) => {
    await skein.openAtEvening();
    await skein.newScene('Vault');
  });

  test('to firing through anti-magic', async ({ skein }) => {
    await hangWard(skein);
    await skein.main.getByLabel('Anti-magic opposes it').check();
    await skein.fillAll({ 'Difficulty raised to': '8', Dice: '3 7 11' });
    await expect(skein.main.getByRole('alert')).toContainText('“11” is not a face');
    await skein.fillAll({ Dice: '1 7 9' });
    await skein.reload();
    await skein.click('Fire it');
    await expect(skein.region('Fired')).toContainText('Successes1Damage, if it harms2');
    await skein.click('Undo');
    await expect(skein.region('No. 1 Fire ward')).toContainText('Armed');
  });

  test('to a takedown in concert, after one that fell short', async ({ skein }) => {
    await hangWard(skein);
    await skein.choose('Take down');
    await skein.fillAll({ Mage: 'Bo', Dice: '8 7 5' });
    await skein.click('Record the takedown');
    await expect(skein.footer).toContainText('unaffected. Bo: 2 successes');
    await skein.fillAll({ Mage: 'Bo', Dice: '8 7 2' });
    await expect(skein.main.getByRole('radio', { name: 'Unaffected' })).toBeChecked();
    await skein.click('A helper rolls too');
    await skein.fillAll({ Helper: 'Bo' });
    await expect(skein.main).toContainText('Bo has rolled already');
    await skein.fillAll({ Helper: 'Cy', Dice: '1 3' });
    await expect(skein.main.getByRole('radio', { name: 'Triggered' })).toBeChecked();
    await skein.fillAll({ Dice: '9 3' });
    await skein.click('Record the takedown');
    await expect(skein.region('Dismantled')).toBeVisible();
  });

  test('to decay, put off once by a renewal', async ({ skein }) => {
    await houseRule(skein, 'Decay of hung spells', 'By successes');
    await hangWard(skein);
    await expect(skein.main).toContainText('Expires10 Jan 2027, 20:30');
    await skein.choose('Renew');
    await skein.fillAll({ Lasts: '10 minutes' });
    await skein.click('Renew it');
    await expect(skein.footer).toContainText('was renewed: 10 minutes. Ann −1 Quintessence');
    await skein.click(/^Skip 10 minutes/);
    await expect(skein.due).toContainText(['No. 1 Fire ward has decayed']);
    await skein.click('Clear', skein.due);
    await expect(skein.region('Decayed')).toContainText('9 Jan 2027, 20:40');
  });
});

test('a hurried spell fails unless the ST lets it pass, and its Paradox is flagged', async ({ skein }) => {
  await openPanel(skein, 'Plan a spell');
  await skein.click('Magister Vane', skein.main);
  await skein.fillAll({ Name: 'Flare', Spheres: 'Forces 5', Anchor: 'Lamp', 'Trigger if': 'it is lit' });
  await skein.main.getByLabel('Vulgar').check();
  await skein.main.getByLabel('Preparation').selectOption('Five minutes');
  await expect(skein.region('The casting')).toContainText(/Difficulty8.*a hurried spell fails/);
  await skein.click('Do it anyway');
  await skein.click(/^Skip 10 minutes/);
  await skein.fillAll({ Successes: '3' });
  await expect(skein.main).toContainText(/draws Paradox spirits.*by the rules it fails\.Do it anyway/);
  await skein.click('It fails');
  await expect(skein.footer).toContainText(/Flare failed: 0 successes\. Magister Vane \+6 Paradox/);
});

test('a ward is found and fired in three actions from anywhere, typing aside', async ({ skein, page }) => {
  await openPanel(skein);
  await skein.go('Log');
  const byPalette = await actionsIn(page, async () => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type('reliquary');
    await page.keyboard.press('Enter');
    await expect(skein.button('Fire it')).toBeFocused();
    await page.keyboard.press('Enter');
  });
  expect(byPalette).toBe(3);
  await expect(skein.footer).toContainText('No. 4 Second thoughts fired: 2 successes');

  const byTable = await actionsIn(page, async () => {
    await skein.go('Hung spells');
    await skein.main.getByRole('searchbox').click();
    await page.keyboard.type('knocker');
    await expect(rows(skein)).toHaveCount(1);
    await skein.click(/^Fire No/);
  });
  expect(byTable).toBe(3);
  await expect(skein.region('Fired')).toContainText('Successes3Damage, if it harms6');
});

test('a rolled spell is checked, entered, edited and exported', async ({ skein }) => {
  await openPanel(skein, 'Enter a rolled spell');
  await skein.fillAll({ Name: 'Thorns', Spheres: 'Life 3', Caster: 'Juno Okafor', Anchor: 'great chandelier' });
  await skein.fillAll({ Place: 'Ballroom', 'Trigger if': 'a glass breaks' });
  await expect(skein.region('The casting')).toContainText('Juno Okafor lacks Life 3.That anchor also holds No. 3');
  await skein.click('Another caster');
  await skein.fillAll({ 'Fellow caster 1': 'Odile Ferrant', Anchor: 'Punch bowl' });
  await skein.click('Arm it');
  await expect(skein.main.getByRole('alert')).toHaveText('Stored successes is needed.');
  await skein.fillAll({ 'Stored successes': '2' });
  await skein.click('Arm it');
  await expect(skein.region('No. 6 Thorns')).toContainText('Juno Okafor and Odile Ferrant, Arete 4');

  await link(skein, 'Edit').click();
  await skein.click('Another trigger');
  await skein.choose('and');
  await skein.fillAll({ 'Trigger 2': 'someone means harm', 'Trigger 2 sensed by': 'mind 2', Place: '' });
  await skein.click('Save changes');
  await expect(skein.region('No. 6 Thorns')).toContainText('a glass breaks AND someone means harm Mind 2');
  await expect(skein.region('No. 6 Thorns')).not.toContainText('Ballroom');

  await link(skein, 'All spells').click();
  await skein.box('Sphere').selectOption('Mind');
  await expect(rows(skein)).toContainText(['Thorns', 'Second thoughts']);
  for (const box of await rows(skein).getByRole('checkbox').all()) await box.check();
  await expect(link(skein, 'Print 2 picked')).toHaveAttribute('href', '#/cards?spells=4%2C6');
  const lines = (await downloaded(skein, 'Export CSV')).text.trim().split('\r\n');
  expect(lines).toEqual([
    expect.stringMatching(/^Number,Name,Caster,.*,State,Card$/),
    expect.stringMatching(/^6,Thorns,.*,a glass breaks AND someone means harm,no,6,4,.*,armed,not printed$/),
    expect.stringMatching(/^4,Second thoughts,Odile Ferrant,Silver reliquary,Library,Mind 2,/),
  ]);
});

test('study gives away only what was earned; a disguise, subtracted anti-magic and one’s own takedown', async ({
  skein,
}) => {
  await openPanel(skein, 'Fire ward');
  await skein.choose('Study');
  await skein.fillAll({ Analyst: 'Juno Okafor', Successes: '2' });
  await expect(skein.region('Read this out')).toContainText(/sheet of flame.*with 3 successes$/);
  await skein.fillAll({ Analyst: 'Odile Ferrant', Successes: '4' });
  await expect(skein.region('Read this out')).toHaveText(
    /Lacks one of its SpheresTriggers: the crypt door.*has a tamper switch\)$/,
  );
  await skein.choose('Disguise');
  await skein.fillAll({ Successes: '4' });
  await expect(skein.main).toContainText('The trigger sees through it');
  await skein.click('Overrule');
  await expect(skein.main).toContainText('The disguise holds');
  await skein.fillAll({ Successes: '5' });
  await skein.click('Record the disguise');
  await expect(skein.footer).toContainText('disguise fooled No. 1');
  await skein.choose('Take down');
  await skein.fillAll({ Mage: 'Magister Vane', Dice: '2 2 3 3 4' });
  await expect(skein.main.getByRole('radio', { name: 'Removed' })).toBeChecked();

  await houseRule(skein, 'Anti-magic against a hung spell', 'Subtract');
  await skein.go('Hung spells');
  await link(skein, 'Lights out').click();
  await skein.main.getByLabel('Anti-magic opposes it').check();
  await skein.click('Anti-magic’s successes 2');
  await expect(skein.main.getByRole('note')).toContainText(/Stored 5 − anti-magic 2 = successes 3.*House rule/);
});

test('potions handed to one carrier are listed on them, and crowd them on the Board', async ({ skein, page }) => {
  await openPanel(skein);
  for (const spell of ['Bad penny', 'Second thoughts', 'Fire ward']) {
    await skein.go('Hung spells');
    await link(skein, spell).click();
    await skein.choose('Move');
    await skein.click('Lady Ashgrove', skein.main);
    await skein.click(spell === 'Fire ward' ? 'Do it anyway' : 'Hand it over');
  }
  await skein.go('Board');
  const onBoard = skein.main.getByRole('group', { name: 'Lady Ashgrove' }).getByRole('listitem');
  await expect(onBoard).toHaveText([
    /Crowded: 4 hung spells on Lady Ashgrove/,
    /Fire ward/,
    /Mending draught/,
    /Second thoughts/,
    /Bad penny/,
  ]);
  await page.keyboard.press('Control+k');
  await page.keyboard.type('lady ash');
  await expect(page.getByRole('list', { name: 'On Lady Ashgrove' })).toContainText(/Mending draught.*Bad penny/);
});

test('finding a spell that is open puts the keyboard on Fire again, and an Undo does not', async ({ skein, page }) => {
  await openPanel(skein);
  const find = async (words: string) => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(words);
    await page.keyboard.press('Enter');
  };
  await find('reliquary');
  await skein.choose('Study');
  await skein.click(/^Skip 10 minutes/);
  await find('meaning to steal');
  await expect(skein.button('Fire it')).toBeFocused();
  await skein.click('Fire it');
  await skein.go('Board');
  await find('4');
  await expect(skein.region('Fired')).toBeVisible();
  await skein.click('Undo');
  await expect(skein.button('Fire it')).not.toBeFocused();
});

test('a stopped clock is explained, and no button that fires or breaks off comes under the last one', async ({
  skein,
}) => {
  const apart = async (was: { y: number; height: number } | null, name: string) => {
    const is = (await skein.button(name).boundingBox())!;
    expect(is.y + is.height).toBeLessThan(was!.y);
  };
  await skein.openAtEvening('hung-spells?view=plan');
  await skein.fillAll({ Name: 'Alarm', Spheres: 'Mind 1', Arete: '2', 'Sensed by': 'Life 1' });
  await skein.click('Do it anyway');
  await expect(skein.main.getByRole('alert')).toHaveText('Trigger is needed.');
  await skein.fillAll({ 'Trigger if': 'Ann enters' });
  const start = await skein.button('Start preparing').boundingBox();
  await skein.click('Start preparing');
  await expect(skein.main).toContainText('No scene is Live');
  await apart(start, 'Break it off');
  await skein.click('Skip to the roll');
  await skein.fillAll({ Successes: '2' });
  const arm = await skein.button('Arm it').boundingBox();
  await skein.click('Arm it');
  await apart(arm, 'Fire it');
});

test('what was typed for one caster is not another’s, and a botch can be entered', async ({ skein }) => {
  await openPanel(skein, 'Enter a rolled spell');
  await skein.fillAll({ Name: 'Flare', Spheres: 'Forces 2', Caster: 'Juno Okafor', 'Trigger if': 'it is lit' });
  await skein.fillAll({ 'Stored successes': '4' });
  await skein.choose('2');
  await skein.reload();
  await skein.fillAll({ Caster: 'Magister Vane' });
  await expect(skein.box('Stored successes')).toHaveValue('');
  await skein.click('Botch');
  await skein.click('Record the failure');
  await expect(skein.footer).toContainText('with a botch. Magister Vane −1 Willpower, −1 Quintessence, +3 Paradox');
  await expect(skein.region('Failed')).toBeVisible();
});

test('each view passes axe', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  for (const [query, shown] of [
    ['', 'Export CSV'],
    ['view=plan', 'Start preparing'],
    ['spell=3&do=take-down', 'Record the takedown'],
    ['spell=1&do=edit', 'Save changes'],
  ] as const) {
    await skein.open(`hung-spells?${query}`);
    await expect(skein.button(shown)).toBeVisible();
    await expectAccessible(page, { within: 'main' });
  }
});
