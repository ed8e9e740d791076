// Skein's main job from end to end, with a reload, an Undo and a Redo after every step.
import { printed, textOf } from './support/pdf';
import { serving } from './support/server';
import { expect, test, type Skein } from './support/skein';

const SPELLS = [
  { Name: 'Fire ward', Spheres: 'Forces 3', Anchor: 'Iron knocker', 'Trigger if': 'the door opens' },
  { Name: 'Healing draught', Spheres: 'Life 3', Anchor: 'Green bottle', 'Trigger if': 'it is drunk' },
  { Name: 'Alarm', Spheres: 'Mind 2', Anchor: 'Brass bell', 'Trigger if': 'the safe is touched' },
];

/** The clocks, what is due, the Board, and the table on `panel` if it has one. */
async function inView(skein: Skein, panel?: string) {
  const { page, main, due } = skein;
  await skein.go('Board');
  const board = await main.innerText();
  if (panel) await skein.go(panel);
  const [table] = await main.getByRole('table', { name: panel }).all();
  const rows = panel && (await table?.ariaSnapshot());
  await skein.go('Board');
  const scenes = await page.getByRole('group', { name: 'Scenes' }).innerText();
  return { scenes, due: (await due.allInnerTexts()).sort(), board, rows };
}

async function tellTheStory(skein: Skein) {
  const { page, main, due } = skein;

  /** `act` makes `entries` entries, whose results show on the Board or in the table on `panel`. */
  const step = (title: string, act: () => Promise<void>, panel?: string, entries = 1) =>
    test.step(title, async () => {
      const before = await inView(skein, panel);
      await act();
      const after = await inView(skein, panel);
      expect(after).not.toEqual(before);
      await skein.reload();
      expect(await inView(skein, panel)).toEqual(after);
      for (let count = 0; count < entries; count++) await skein.click('Undo');
      expect(await inView(skein, panel)).toEqual(before);
      for (let count = 0; count < entries; count++) await skein.click('Redo');
      expect(await inView(skein, panel)).toEqual(after);
    });
  const sleeper = (name: string, General: Record<string, number>) =>
    step(`${name} is typed in`, () => skein.addPerson(name, 'Sleeper', { General }), 'Roster', 4);

  await step('a mage is typed in', () => skein.addPerson('Ida'), 'Roster');
  await sleeper('Ann', { Willpower: 3, Resolve: 2, Composure: 3 });
  await sleeper('Bo', { Willpower: 8, Resolve: 3, Composure: 4 });
  await step('a Live scene opens', () => skein.newScene('Ballroom'));
  await step('they are put in it', async () => {
    for (const name of ['Ida', 'Ann', 'Bo', 'Ballroom']) await skein.click(name, main);
  });
  await expect(skein.region('Ballroom').getByRole('listitem')).toHaveText(['Ann', 'Bo', 'Ida']);
  await step('a second scene opens in Turns', () => skein.newScene('Alley', 'Turns'));
  await step('it takes a turn', () => skein.click('Next turn'));

  await skein.scene('Ballroom').click();
  await step('a Potency 3 spell is seen', () => skein.startUnraveling('Ghost fire', 3));
  await expect(due).toHaveText([
    /Ann vs Ghost fire.*Res\+Com 5 · forgets/,
    /Bo vs Ghost fire.*Res\+Com 7 · .*remembers/,
  ]);
  await step('Ann scores 1', () => skein.enterTest('Ann', 1));
  await step('Bo scores 0', () => skein.enterTest('Bo', 0));
  await expect(main).toContainText('1 against Potency 3');

  await skein.play(9);
  await expect(due).toHaveCount(0);
  await skein.play(1);
  await expect(due).toHaveCount(2);
  await skein.reload();
  for (const name of ['Ann', 'Bo']) await expect(due.filter({ hasText: `${name} vs Ghost fire` })).toBeVisible();

  await step('the spell goes offstage', async () => {
    await skein.go('Unraveling');
    await skein.click('Send offstage');
    // The tests at 20:20 make 3, which only equals the Potency.
    await expect(main).toContainText('It will unravel at 20:30');
  });
  // Tests that fell due onstage stay owed until the spell goes.
  await expect(due).toHaveCount(2);
  await step('an hour is skipped', () => skein.click('Skip 1 hour'));
  await expect(due).toHaveText([/Ghost fire has unravell?ed.*At 20:30/]);
  await expect(skein.scene('Ballroom')).toContainText(/21:10:00\s*Live/);
  await expect(skein.scene('Alley')).toContainText(/20:00:03\s*Turn 2/);

  for (const spell of SPELLS) {
    const hang = async () => {
      await skein.go('Hung spells');
      await main.getByRole('link', { name: 'Enter a rolled spell' }).click();
      await skein.fillAll({ ...spell, Caster: 'Ida', Arete: '3', 'Stored successes': '2' });
      await skein.click('Arm it');
    };
    await step(`${spell.Name} is written up`, hang, 'Hung spells');
  }

  await skein.visit('cards?paper=index&copy=st');
  await expect(main.getByRole('heading', { level: 1 })).toHaveText('Spell cards');
  const cards = await printed(page);
  expect(cards.map(({ size }) => size)).toEqual(SPELLS.map(() => [360, 216]));
  for (const [index, { Name, Anchor, 'Trigger if': trigger }] of SPELLS.entries()) {
    for (const words of [Name, Anchor, trigger]) expect(textOf(cards.slice(index, index + 1))).toContain(words);
  }

  await skein.visit('board');
  await skein.saved();
  while (await skein.button('Undo').isEnabled()) await skein.click('Undo');
  await expect(skein.button('Load sample night')).toBeVisible();
  await expect(due).toHaveCount(0);
}

test.describe('two Sleepers unravel a spell, and three spells are hung', () => {
  test.slow();

  test('in the built file', async ({ skein }) => {
    await skein.openAtEvening();
    await tellTheStory(skein);
  });

  test('served by the skein command', async ({ skein, page }) => {
    await serving(['node', 'bin/skein.js'], '.', async (url) => {
      await skein.openAtEvening();
      await page.goto(url);
      await tellTheStory(skein);
    });
  });
});
