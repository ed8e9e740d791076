import type { Locator, Page } from '@playwright/test';
import { range } from '@/basics/numbers';
import { downloadedJson } from './support/files';
import { expect, test, type Skein } from './support/skein';
import { addName, anotherTab, namesIn, storedEntries } from './support/storage';

const ROUNDS = 3;
const clerk = (tab: Skein) => tab.due.filter({ hasText: 'Coat-check clerk vs Ghost fire' });
// A bare click event, since waiting for the page to settle before each of 90 would be slow.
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

/** Keeps a tab from storage and from other tabs, and gives the function that lets all that waited through. */
async function cutOff(page: Page) {
  const rejoin = await page.evaluateHandle(async () => {
    const [post, held] = [Reflect.get(BroadcastChannel.prototype, 'postMessage'), [] as (() => void)[]];
    BroadcastChannel.prototype.postMessage = function (message) {
      held.push(() => post.call(this, message));
    };
    const opening = indexedDB.open('skein');
    await new Promise((done) => (opening.onsuccess = done));
    const store = opening.result.transaction('deleted', 'readwrite').objectStore('deleted');
    let isHeld = true;
    const busy = () => isHeld && (store.count().onsuccess = busy);
    busy();
    opening.result.close();
    return () => {
      BroadcastChannel.prototype.postMessage = post;
      isHeld = false;
      for (const send of held) send();
    };
  });
  return () => rejoin.evaluate((work) => work());
}

test('three tabs act at the same moments, and end with one chronicle and nothing done quietly', async ({
  skein,
  page,
}) => {
  test.setTimeout(600_000);
  await skein.open();
  await skein.loadSample();
  const tabs = [skein, await anotherTab(skein), await anotherTab(skein)];
  const sample = await storedEntries(page);

  for (const round of range(1, ROUNDS)) {
    for (const action of ACTIONS) {
      // Each acts on a screen that the others make stale.
      const rejoins = await Promise.all(tabs.map((tab) => cutOff(tab.page)));
      await Promise.all(tabs.map((tab, index) => action(tab, `Guest ${round}-${index}`)));
      await Promise.all(rejoins.map((rejoin) => rejoin()));
      // Storage is read as it is written, so the second look comes after every tab's write.
      for (const _ of ['own', 'others’']) await Promise.all(tabs.map((tab) => tab.saved()));
    }
  }

  const stored = await storedEntries(page);
  const made = stored.filter(({ id: each }) => !sample.some((entry) => entry.id === each));
  expect(made).toHaveLength(ROUNDS * 3 * ACTIONS.length);
  expect(new Set(made.map(({ device }) => device)).size).toBe(1);
  expect(new Set(namesIn(made)).size).toBe(ROUNDS * 3);

  const screens = new Set<string>();
  for (const tab of [...tabs, await anotherTab(skein)]) {
    await tab.page.bringToFront();
    await tab.go('Settings');
    expect((await downloadedJson(tab)).json.entries).toEqual(
      stored.filter((entry) => entry.data.name !== 'My chronicle'),
    );
    await tab.go('Board');
    // Each round owes three tests more, and settles one once.
    await expect(clerk(tab)).toContainText(`×${ROUNDS * 2 + 1}`);
    // Twice a round, two spells take a letter. The three Undos are of one entry, which is one of those four.
    await expect(tab.due.filter({ hasText: 'Reprint the card of' })).toHaveCount(ROUNDS * 3);
    screens.add(await tab.main.innerText());
  }
  expect(screens.size).toBe(1);
});
