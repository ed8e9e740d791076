// The actions of play, each as an ST does it.
import { arriving } from './arrivals';
import type { Build } from './build';
import { clicking, HALL, logIsWorded, MAGE, onPanel, pressing, type Timed } from './timed';

const PANELS = ['Unraveling', 'Paradox', 'Hung spells', 'Dusk', 'Sorcery', 'Challenges', 'Roster', 'Log', 'Board'];

const recording = (skein: Build) => clicking(skein, skein.button(/^(Record|Do it anyway)/, skein.main).first());
const dueRail = ({ page }: Build) => page.getByRole('region', { name: 'Due' });

/** The row under Due that has these words, however far down it is. */
async function dueRow(skein: Build, words: string) {
  await skein.drawer('Due');
  const [row, more] = [skein.due.filter({ hasText: words }), skein.button(/^Show more/, dueRail(skein))];
  while ((await row.count()) === 0 && (await more.count()) > 0) await more.click();
  return row;
}

const onTheirPage = (action: string, [even, odd]: string[]): Timed => ({
  name: `Person: ${action}`,
  needs: 'Health and pools',
  setUp: (skein) => skein.visit(`people/${encodeURIComponent(MAGE)}`),
  round: (skein, round) => clicking(skein, skein.button(round % 2 ? odd! : even!, skein.main)),
});

/** Those that change what the others would have to draw come last, so that two builds are timed on the same screens. */
export const IN_PLAY: Timed[] = [
  onPanel('Board', 'next turn', (skein) => clicking(skein, skein.button(/^Next turn/))),
  onPanel('Board', 'undo', (skein) => clicking(skein, skein.button('Undo'))),
  onPanel('Board', 'move a person', async (skein, round) => {
    const [from, to] = round % 2 ? ['Elsewhere', HALL] : [HALL, 'Elsewhere'];
    await skein.main.locator(`section[aria-label="${from}"] [aria-pressed=false]`).first().click();
    return clicking(skein, skein.button(to, skein.main.locator('[aria-label^="Move the"]')));
  }),
  onPanel('Board', 'open the palette', async (skein) => {
    await skein.page.keyboard.press('Escape');
    return skein.onPhone ? clicking(skein, skein.tab('Find')) : pressing(skein, 'Control+k');
  }),
  {
    name: 'Palette: type a letter',
    async round(skein, round) {
      if (!(await skein.page.locator('dialog').count())) await skein.page.keyboard.press('Control+k');
      await skein.page.locator('dialog [role=combobox]').fill('');
      return pressing(skein, 'abcdefghijk'[round % 11]!);
    },
  },
  {
    name: 'Switch panel',
    setUp: (skein) => skein.page.keyboard.press('Escape'),
    async round(skein, round) {
      await skein.drawer('More');
      return clicking(skein, skein.page.locator('nav').getByRole('link', { name: PANELS[round % PANELS.length] }));
    },
  },
  onPanel('Paradox', 'record a Branding', async (skein) => {
    await skein.main.getByRole('radio', { name: 'Branding' }).click();
    await skein.fillAll({ Mage: MAGE, Wisdom: '4' });
    const dots = skein.button('Arcanum dots 3', skein.main);
    await ((await dots.count()) > 0 ? dots.click() : skein.fillAll({ Dots: '3' }));
    return recording(skein);
  }),
  onPanel('Hung spells', 'fire a ward', async (skein) => {
    await skein.visit('hung-spells');
    return clicking(skein, skein.main.locator('[aria-label^="Fire No"]').first());
  }),
  onPanel('Dusk', 'type a die', async (skein) => {
    await skein.fillAll({ Mage: MAGE, Spheres: 'f3', Arete: '4', Dice: '8 7 3 ' });
    return pressing(skein, '9');
  }),
  onPanel('Dusk', 'record a cast', async (skein) => {
    await skein.fillAll({ Mage: MAGE, Spheres: 'f3', Arete: '4', Dice: '8 7 3 9' });
    return recording(skein);
  }),
  onPanel('Sorcery', 'record a cast', async (skein) => {
    await skein.fillAll({ Sorcerer: MAGE, Spell: 'Armour', Cards: '5' });
    await skein.main.getByRole('group', { name: 'Chances' }).getByText('%').first().waitFor();
    await skein.fillAll({ Hand: '9s 9h 9c 4d 4s' });
    return recording(skein);
  }),
  onPanel('Challenges', 'record a cast', async (skein) => {
    await skein.fillAll({ Mage: MAGE, Spheres: 'f3', Arete: '4' });
    await skein.click('Win', skein.main);
    return recording(skein);
  }),
  onPanel('Roster', 'add by name', async (skein, round) => {
    await skein.fillAll({ 'Add by name': `Aaron ${round}` });
    return pressing(skein, 'Enter');
  }),
  onPanel('Hand-outs', 'tick an item', (skein) => clicking(skein, skein.main.locator('[type=checkbox]').last())),
  onPanel('Log', 'type in the search', async (skein, round) => {
    await logIsWorded(skein);
    await skein.fillAll({ 'Search the log': ['mars', 'skippe', 'ghost fir'][round % 3]! });
    await skein.page.evaluate('settled()');
    return pressing(skein, ['h', 'd', 'e'][round % 3]!);
  }),
  onPanel('Settings', 'change a house rule', async (skein, round) => {
    await skein.fillAll({ 'Seconds in a turn': String(10 + round) });
    return pressing(skein, 'Enter');
  }),
  {
    name: 'Due: enter a Sleeper’s test',
    async setUp(skein) {
      await skein.visit('unraveling');
      const another = skein.button('Another spell is seen');
      if (await another.isVisible()) await another.click();
      await skein.fillAll({ Spell: 'Bench fire', Potency: '99' });
      await skein.click('Start unraveling');
      for (let hours = 0; hours < 2; hours++) {
        await skein.drawer('Room');
        await skein.click('Skip 1 hour');
      }
      await skein.drawer('Due');
      const ended = skein.button(/^Clear \d+ ended/);
      if (await ended.isVisible()) await ended.click();
      const crowd = await dueRow(skein, 'Bench fire');
      if (skein.has('One by one')) await skein.button(/^One by one/, crowd).click();
    },
    round: (skein) => clicking(skein, skein.button('0', skein.due.filter({ hasText: 'Bench fire' })).first()),
  },
  onPanel(
    'Check-in',
    'tick someone',
    (skein) => clicking(skein, skein.main.locator('[type=checkbox]').first()),
    'people.check-in',
  ),
  {
    name: 'Board: open a person’s page',
    needs: 'Health and pools',
    async round(skein) {
      await skein.visit('board');
      return clicking(skein, skein.main.locator('[aria-label$="’s page"]').first());
    },
  },
  onTheirPage('mark or heal a wound', ['Mark 1 lethal', 'Heal 1 lethal']),
  onTheirPage('change a pool', ['Gain 1 Paradox', 'Lose 1 Paradox']),
  {
    name: 'Board: fire a ward',
    needs: 'Wards in ',
    async round(skein) {
      await skein.visit('board');
      return clicking(skein, skein.main.locator('[aria-label^="Fire No"]').first());
    },
  },
  onPanel(
    'Board',
    'save a note',
    async (skein, round) => {
      await skein.page.evaluate('endGesture()');
      await skein.main.press('n');
      await skein.page.keyboard.insertText(`Note ${round}`);
      return pressing(skein, 'Enter');
    },
    'Save note',
  ),
  onPanel('Board', 'a late entry arrives', (skein) => arriving(skein, 'late'), 'Came first'),
  {
    name: 'Due: settle a clash',
    needs: 'Came first',
    async round(skein) {
      await (
        await arriving(skein, 'clashing')
      )();
      return clicking(skein, skein.button('Leave it', await dueRow(skein, 'Clash')).first());
    },
  },
  {
    name: 'Board: next fighter',
    needs: 'Next fighter',
    async setUp(skein) {
      await skein.go('Board');
      await skein.click(`Fight in ${HALL}`);
      await skein.click('Draw and start');
    },
    round: (skein) => clicking(skein, skein.main.locator('button', { hasText: 'Next fighter' }).first()),
  },
  onPanel(
    'Awakening',
    'record a whole spell',
    async (skein) => {
      await skein.fillAll({ Caster: MAGE, Spell: 'Rain of glass', Lasts: '1 hour' });
      await skein.click('Arcanum dots 4', skein.main);
      await skein.click('Potency 3', skein.main);
      await skein.choose('Branding');
      await skein.fillAll({ Wisdom: '4' });
      return recording(skein);
    },
    'Cast a whole spell',
  ),
];
