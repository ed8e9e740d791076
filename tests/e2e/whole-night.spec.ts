// Four hours of play with every rule set, and the night after.
import { downloadedJson, importRoster } from './support/files';
import { expect, MINUTE, test, type Skein } from './support/skein';

const MAGES = 'Ida Tobias Wren Octavia Lazlo Agnes Juno Silas Nadia Corvin Pell Ezra Mina Rook Sabine Dmitri Yusuf';
const SLEEPERS = 'Ann Bo Barman Constable Cook Doorman Florist Pianist Reporter Waiter Usher Valet';
const CAST = [
  'Name,Kind,Willpower,Resolve,Composure,Wisdom,Gnosis,Path,Arete,Forces,Prime,Rank',
  ...MAGES.split(' ').map((name) => `${name},Mage,6,3,2,4,2,Obrimos,4,3,3,`),
  ...SLEEPERS.split(' ').map((name) => `${name},Sleeper,3,2,2,,,,,,,`),
  'Jack,Sorcerer,5,2,2,,,,,,,Seasoned',
].join('\n');
const ROOMS = {
  Ballroom: ['Ann', 'Bo', 'Ida', 'Tobias', 'Wren'],
  Library: ['Jack', 'Juno', 'Cook'],
  Alley: ['Rook', 'Pell', 'Yusuf'],
};

async function setUp(skein: Skein) {
  await skein.go('Roster');
  await importRoster(skein, CAST);
  await skein.click('Import 30 people');
  await skein.go('Board');
  await expect(skein.region('Elsewhere').getByRole('listitem')).toHaveCount(30);
  for (const [room, people] of Object.entries(ROOMS)) {
    await skein.newScene(room);
    for (const name of [...people, room]) await skein.click(name, skein.main);
    await expect(skein.region(room).getByRole('listitem')).toHaveText(people.toSorted());
  }
}

async function ballroom(skein: Skein) {
  const { page, due } = skein;
  await skein.scene('Ballroom').click();
  await skein.startUnraveling('Ghost fire', 2);
  await expect(due).toHaveText([/Ann vs Ghost fire/, /Bo vs Ghost fire/]);
  await skein.main.focus();
  await page.keyboard.type('d1');
  await expect(skein.button('0', due.filter({ hasText: 'Bo vs' }))).toBeFocused();
  // The mistake: Bo scored 2.
  await page.keyboard.type('0');
  await expect(due).toHaveCount(0);
  await expect(skein.main).toBeFocused();

  await skein.go('Paradox');
  for (const [mage, type] of Object.entries({ Ida: 'Bedlam', Tobias: 'Anomaly' })) {
    await skein.fill('Mage', mage);
    await skein.choose(new RegExp(type));
    await skein.click('Arcanum dots 3');
    await skein.click('Record');
  }
  await skein.click('Passed', due);
  const modifiers = page.getByRole('list', { name: 'Modifiers in this scene' });
  await expect(modifiers).toHaveText('Death spells −2', { useInnerText: true });

  await skein.go('Dusk');
  await skein.fillAll({ Mage: 'Wren', Spheres: 'f3 p2' });
  await skein.choose('Vulgar');
  await skein.fillAll({ Dice: '8 8 9 2' });
  await skein.click('Record');
  await skein.go('Board');
  await expect(skein.borneBy('Wren')).toContainText('Paradox pool 3');
  await expect(skein.borneBy('Ida')).toContainText(/Bedlam.*2h 00m/);
}

async function library(skein: Skein) {
  await skein.scene('Library').click();
  await skein.go('Sorcery');
  await skein.click('Jack', skein.main);
  await skein.fillAll({ Spell: 'Armour', Lasts: '70 minutes', Hand: 'AS AH AD 2c 5h 7d 9s', 'Backlash 2d6': '3 4' });
  await skein.click('Record the cast');

  await skein.go('Hung spells');
  await skein.main.getByRole('link', { name: 'Enter a rolled spell' }).click();
  await skein.fillAll({ Name: 'Fire ward', Spheres: 'f3', Caster: 'Juno', Anchor: 'Vault door' });
  await skein.fillAll({ 'Trigger if': 'the door opens', 'Stored successes': '3' });
  await skein.click('Arm it');
  await skein.go('Board');
  await expect(skein.borneBy('Jack')).toContainText(/Armour\s*1h 10m/);
}

async function fight(skein: Skein) {
  await skein.scene('Alley').click();
  await skein.setMode('Turns');
  await skein.go('Challenges');
  await skein.fillAll({ Mage: 'Rook', Spheres: 'f3' });
  await skein.click('Win');
  await skein.click('Record');

  await skein.go('Board');
  await expect(skein.region('Alley')).toBeInViewport({ ratio: 1 });
  await skein.click('Pell');
  await skein.click('Add an effect');
  await skein.fillAll({ Effect: 'Stunned', Lasts: '2 turns' });
  await skein.click('Start its timer');
  await skein.click('Next turn');
  await skein.play(5);
  await expect(skein.scene('Alley')).toContainText(/20:00:03\s*Turn 2/);
  await expect(skein.borneBy('Pell')).toContainText(/Stunned\s*1 turn/);
  await skein.click('Next turn');
  await expect(skein.due).toHaveText([/Pell: Stunned has ended/]);
  await skein.click('Told them');

  await skein.setMode('Live');
  await skein.setMode('Turns');
  await expect(skein.scene('Alley')).toContainText('Turn 1');
  await skein.click('End scene');
  await expect(skein.region('Elsewhere')).toContainText(/Rook\s*Forces 3\s*6d 23h/);
}

async function mendTheMistake(skein: Skein) {
  await skein.play(55);
  await expect(skein.due).toHaveText([/×6/, /×6/]);
  await skein.go('Log');
  await skein.fill('Search the log', 'Bo vs');
  await expect(skein.button(/^Change entry/)).toHaveCount(1);
  await skein.click(/^Change entry/);
  await skein.choose('Correct');
  await skein.fillAll({ Successes: '2' });
  await expect(skein.main.getByRole('group', { name: 'Preview' })).toContainText('No longer due: Ann vs Ghost fire ×6');
  await skein.click('Save the correction');
  await expect(skein.due).toHaveText([/Ghost fire has unravell?ed.*At 20:00/]);
  await skein.click('Told the table');
}

async function closeTheLid(skein: Skein) {
  await skein.sleep(30);
  await expect(skein.page.getByRole('region', { name: 'Time away' })).toContainText(/30 minutes.*Ends: Jack: Armour/);
  await skein.click('That was a break');
  await expect(skein.scene('Ballroom')).toContainText('21:00:00');
  await expect(skein.due).toHaveCount(0);
}

async function playToMidnight(skein: Skein) {
  await skein.play(150);
  await expect(skein.due).toHaveText([/Ida: Bedlam.*has ended/, /Jack: Armour has ended\s*Library/]);
  await skein.click('Clear 2 ended');
  await skein.click('End night');
  await expect(skein.scene('Ballroom')).toContainText(/23:30:00\s*Paused/);
  expect((await downloadedJson(skein, 'Download a backup')).json.entries.at(-1).type).toBe('night.end');
  await skein.go('Roster');
  await expect(skein.main.getByRole('row').nth(4)).toBeInViewport();
}

async function secondNight(skein: Skein) {
  const { page, due } = skein;
  await page.goto('about:blank');
  await page.clock.fastForward(14 * 24 * 60 * MINUTE);
  await skein.open();
  await expect(page.getByRole('region', { name: 'Time away' })).toBeHidden();
  const between = page.getByRole('region', { name: 'Between nights' });
  await skein.fill('Story time since last night', '2 weeks');
  await expect(between).toContainText('The story resumes on 23 Jan 2027, 23:30');
  await expect(between.getByRole('listitem')).toHaveText([/Anomaly/, /Rook: Forces 3/]);
  await between.getByRole('listitem').filter({ hasText: 'Rook' }).getByLabel('Keep anyway').check();
  await skein.click('Start night 2');
  await expect(due).toHaveText([/Anomaly.*has ended/]);
  await expect(skein.borneBy('Rook')).toContainText('6d 20h');
  await expect(skein.borneBy('Wren')).toContainText('Paradox pool 3');
  await expect(skein.borneBy('Jack')).toContainText('Minor transformation');

  await skein.click('New scene');
  await skein.click('Library', page.getByRole('group', { name: 'Earlier scenes' }));
  await skein.click('Open scene');
  await skein.play(1);
  await expect(skein.region('Library')).toContainText(/23 Jan 2027\s*23:31/);

  await page.keyboard.press('Control+k');
  await page.keyboard.type('vault door');
  await expect(page.getByRole('option', { name: /Fire ward/ })).toBeVisible();
  await page.keyboard.press('Enter');
  await skein.click('Fire it');
  await expect(skein.footer).toContainText(/Fire ward.*3 successes/);
}

test('a whole night, and the next one two weeks on', async ({ skein }) => {
  test.slow();
  await skein.openAtEvening();
  for (const part of [setUp, ballroom, library, fight, mendTheMistake, closeTheLid, playToMidnight, secondNight]) {
    await test.step(part.name, () => part(skein));
  }
});
