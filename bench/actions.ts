// What is timed: each panel's main action, as an ST does it.
import type { Skein } from '../tests/e2e/support/skein';

export interface Timed {
  name: string;
  /** Once, before the rounds. */
  setUp?(skein: Skein): Promise<unknown>;
  /** Gets a round ready, and gives the one input that is timed. */
  round(skein: Skein, round: number): Promise<() => Promise<unknown>>;
}

export const MAGE = 'Bench Mage';
const PANELS = ['Unraveling', 'Paradox', 'Hung spells', 'Dusk', 'Sorcery', 'Challenges', 'Roster', 'Log', 'Board'];

const clicking = (locator) => locator.scrollIntoViewIfNeeded().then(() => () => locator.click());
const pressing = (skein: Skein, key: string) => () => skein.page.keyboard.press(key);
const recording = (skein: Skein) => clicking(skein.button(/^(Record|Do it anyway)/, skein.main).first());

async function fillAll(skein: Skein, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await skein.fill(label, text, skein.main);
}

const onPanel = (panel: string, action: string, round: Timed['round']): Timed => ({
  name: `${panel}: ${action}`,
  setUp: (skein) => skein.go(panel),
  round,
});

export const IN_PLAY: Timed[] = [
  onPanel('Board', 'next turn', (skein) => clicking(skein.button(/^Next turn/))),
  onPanel('Board', 'undo', (skein) => clicking(skein.button('Undo'))),
  onPanel('Board', 'move a person', async (skein, round) => {
    const scene = skein.main.getByRole('region', { name: round % 2 ? 'Elsewhere' : 'Bench hall' });
    await scene.locator('[aria-pressed=false]').first().click();
    return clicking(skein.button(round % 2 ? 'Bench hall' : 'Elsewhere', skein.main));
  }),
  {
    name: 'Unraveling: enter a due test',
    async setUp(skein) {
      await skein.go('Unraveling');
      const another = skein.button('Another spell is seen');
      if (await another.isVisible()) await another.click();
      await skein.startUnraveling('Bench fire', 99);
      for (let hours = 0; hours < 2; hours++) await skein.click('Skip 1 hour');
      const more = skein.button(/^Clear \d+ ended/);
      if (await more.isVisible()) await more.click();
      const [crowd, rest] = [
        skein.due.filter({ hasText: 'Bench fire' }),
        skein.button(/^Show more/, skein.page.getByRole('region', { name: 'Due' })),
      ];
      while ((await crowd.count()) === 0) await rest.click();
      await skein.button(/^One by one/, crowd).click();
    },
    round: (skein) => clicking(skein.button('0', skein.due.filter({ hasText: 'Bench fire' })).first()),
  },
  onPanel('Paradox', 'record a Branding', async (skein) => {
    await skein.main.getByRole('radio', { name: 'Branding' }).click();
    await fillAll(skein, { Mage: MAGE, Wisdom: '4' });
    await skein.click('Arcanum dots 3');
    return recording(skein);
  }),
  onPanel('Hung spells', 'fire a ward', async (skein) => {
    await skein.go('Hung spells');
    return clicking(skein.button(/^Fire No/).first());
  }),
  onPanel('Dusk', 'type a die', async (skein) => {
    await fillAll(skein, { Mage: MAGE, Spheres: 'f3', Arete: '4', Dice: '8 7 3 ' });
    return pressing(skein, '9');
  }),
  onPanel('Dusk', 'record a cast', async (skein) => {
    await fillAll(skein, { Mage: MAGE, Spheres: 'f3', Arete: '4', Dice: '8 7 3 9' });
    return recording(skein);
  }),
  onPanel('Sorcery', 'record a cast', async (skein) => {
    await fillAll(skein, { Sorcerer: MAGE, Spell: 'Armour', Cards: '5' });
    await skein.main.getByRole('group', { name: 'Chances' }).getByText('%').first().waitFor();
    await fillAll(skein, { Hand: '9s 9h 9c 4d 4s' });
    return recording(skein);
  }),
  onPanel('Challenges', 'record a cast', async (skein) => {
    await fillAll(skein, { Mage: MAGE, Spheres: 'f3', Arete: '4' });
    await skein.click('Win');
    return recording(skein);
  }),
  onPanel('Roster', 'add by name', async (skein, round) => {
    await skein.fill('Add by name', `Aaron ${round}`);
    return pressing(skein, 'Enter');
  }),
  onPanel('Check-in', 'tick someone', (skein) => clicking(skein.main.getByRole('checkbox').first())),
  {
    name: 'Person: mark or heal a wound',
    setUp: (skein) => skein.visit(`people/${encodeURIComponent(MAGE)}`),
    round: (skein, round) => clicking(skein.button(round % 2 ? 'Heal 1 lethal' : 'Mark 1 lethal')),
  },
  onPanel('Hand-outs', 'tick an item', (skein) => clicking(skein.main.getByRole('checkbox').last())),
  onPanel('Log', 'type in the search', async (skein, round) => {
    await skein.fill('Search the log', ['mars', 'skippe', 'ghost fir'][round % 3]!);
    await skein.page.waitForTimeout(300);
    return pressing(skein, ['h', 'd', 'e'][round % 3]!);
  }),
  onPanel('Settings', 'change a house rule', async (skein, round) => {
    await skein.fill('Seconds in a turn', String(10 + round));
    return pressing(skein, 'Enter');
  }),
  {
    name: 'Board: next fighter',
    async setUp(skein) {
      await skein.go('Board');
      await skein.click('Fight in Bench hall');
      await skein.click('Draw and start');
    },
    round: (skein) => clicking(skein.button('Next fighter').first()),
  },
  onPanel('Board', 'open the palette', async (skein) => {
    await skein.page.keyboard.press('Escape');
    return pressing(skein, 'Control+k');
  }),
  {
    name: 'Palette: type a letter',
    async round(skein, round) {
      await skein.page.getByRole('dialog').getByRole('combobox').fill('');
      return pressing(skein, 'abcdefghijk'[round % 11]!);
    },
  },
  {
    name: 'Switch panel',
    async setUp(skein) {
      await skein.page.keyboard.press('Escape');
      await skein.go('Log');
      await skein.fill('Search the log', '');
    },
    round: (skein, round) =>
      clicking(skein.page.getByRole('navigation').getByRole('link', { name: PANELS[round % PANELS.length] })),
  },
];

async function openOldEntry(skein: Skein, round: number) {
  await skein.go('Log');
  await skein.fill('Search the log', 'skipped');
  const order = skein.main.getByRole('columnheader', { name: 'No.' });
  if (!(await order.getAttribute('aria-sort'))) await skein.click('No.');
  await skein.page.waitForTimeout(300);
  return skein.button(/^Change entry/).nth(round);
}

/** `size` is how many people and hung spells the chronicle has. */
export const longJobs = (size: number): Timed[] => [
  { name: 'Preview voiding an old entry', round: async (skein, round) => clicking(await openOldEntry(skein, round)) },
  {
    name: 'Void it',
    async round(skein, round) {
      await (await openOldEntry(skein, round)).click();
      return clicking(skein.button(/^(Void|Restore) this entry/));
    },
  },
  onPanel('Roster', 'import', async (skein, round) => {
    if (round > 0) await skein.click('Undo');
    const rows = Array.from({ length: size }, (_, index) => `Guest ${index},P${index},Mage,Moros,Pride,4,3,6,3,3`);
    const text = ['Name,Player,Kind,Path,Vice,Wisdom,Gnosis,Willpower,Resolve,Composure', ...rows].join('\n');
    await skein.main
      .getByLabel('Import roster')
      .setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    return clicking(skein.button(/^Import [\d,]+ people/));
  }),
  {
    name: 'Print view of all cards',
    async round(skein) {
      await skein.page.evaluate('location.hash = "#/hung-spells"');
      return clicking(skein.main.getByRole('link', { name: /^Print all/ }));
    },
  },
];
