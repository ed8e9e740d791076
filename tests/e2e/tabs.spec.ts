import type { Locator } from '@playwright/test';
import { range } from '@/basics/numbers';
import { downloadedJson } from './support/files';
import { expect, test, type Skein } from './support/skein';
import { addName, anotherTab, namesIn, storage, storedEntries } from './support/storage';

const ROUNDS = 10;
const clerk = (tab: Skein) => tab.due.filter({ hasText: 'Coat-check clerk vs Ghost fire' });
// A bare click event, since waiting for the page to settle before each of 300 would take minutes.
const press = (name: string | RegExp, within?: (tab: Skein) => Locator) => (tab: Skein) =>
  tab.button(name, within?.(tab)).dispatchEvent('click');

async function hangSpell(tab: Skein, name: string) {
  await tab.visit('hung-spells?view=rolled');
  await tab.fillAll({ Name: name, Spheres: 'Forces 2', Arete: '3', 'Stored successes': '2' });
  await press(/^(Arm it|Do it anyway)$/)(tab);
}

/** Each tab does each of these in a round. */
const ACTIONS: ((tab: Skein, name: string) => Promise<void>)[] = [
  press(/^Skip 10 minutes/),
  press('0', clerk),
  (tab, name) => hangSpell(tab, `Undone ward of ${name}`),
  press('Undo'),
  (tab, name) => hangSpell(tab, `Ward of ${name}`),
  (tab, name) => tab.visit('roster').then(() => addName(tab, name)),
  press(/^Next turn/),
  press(/^Next turn/),
  press('Undo'),
  press('Redo'),
];

test('three tabs make 100 actions each, at the same moments, and end with one chronicle', async ({ skein, page }) => {
  test.setTimeout(600_000);
  await skein.open();
  await skein.loadSample();
  const tabs = [skein, await anotherTab(skein), await anotherTab(skein)];
  const sample = await storedEntries(page);
  const { id } = (await storage(page)).chronicles.find(({ length }) => length > 1)!;
  const nameFor = (round: number, tab: number) => `Guest ${round}-${tab}`;

  for (const round of range(1, ROUNDS)) {
    for (const action of ACTIONS) {
      // The test keeps the lock until every tab has acted, so each acts on a screen that the others make stale.
      const lock = await page.evaluateHandle(
        (name) =>
          new Promise<() => void>((got) => {
            void navigator.locks.request(name, () => new Promise<void>((release) => got(release)));
          }),
        `skein/${id}`,
      );
      await Promise.all(tabs.map((tab, index) => action(tab, nameFor(round, index))));
      await lock.evaluate((release) => release());
      await Promise.all(tabs.map((tab) => tab.saved()));
    }
  }

  const stored = await storedEntries(page);
  const made = stored.filter(({ id: each }) => !sample.some((entry) => entry.id === each));
  const ofType = (type: string) => made.filter((entry) => entry.type === type).map(({ data }) => data);
  // Of the three entries of one test, two were refused.
  expect(made).toHaveLength(ROUNDS * (3 * ACTIONS.length - 2));
  expect(ofType('unraveling.results').map(({ results }) => results[0].ordinal)).toEqual(range(2, ROUNDS + 1));
  const numbers = ofType('hanging.enter').map(({ number }) => number);
  expect(numbers).toEqual(range(numbers[0], numbers[0] + ROUNDS * 6 - 1));
  expect(new Set(ofType('log.void').map(({ target }) => target)).size).toBe(ROUNDS * 9);
  expect(new Set(namesIn(made)).size).toBe(ROUNDS * 3);

  const screens = new Set<string>();
  for (const tab of [...tabs, await anotherTab(skein)]) {
    await tab.go('Settings');
    expect((await downloadedJson(tab)).json.entries).toEqual(
      stored.filter((entry) => entry.data.name !== 'My chronicle'),
    );
    await tab.go('Board');
    await expect(clerk(tab)).toContainText(`×${ROUNDS * 2 + 1}`);
    screens.add(await tab.main.innerText());
  }
  expect(screens.size).toBe(1);
});
