// Storage as the first release left it, in a real browser.
import { readFileSync } from 'node:fs';
import { formatOne, layOut, renamings } from '../support/format-one';
import { downloadedJson, restore } from './support/files';
import { killer, withProfile } from './support/profile';
import { APP, expect, test, type Skein } from './support/skein';
import { chronicles, storage } from './support/storage';

const FIXTURE = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const ids = (entries) => entries.map(({ id }) => id);

async function layOutBefore({ page }: Skein, originals: Parameters<typeof layOut>[0]) {
  // Any file has the app's storage, and this one does not touch it.
  await page.goto(new URL('../LICENSE', APP).href);
  await page.evaluate(layOut, originals);
}

test('the first release’s chronicles open whole, as their backups do', async ({ skein, page }) => {
  const { name, entries, savedAt } = JSON.parse(FIXTURE);
  await page.clock.setFixedTime(savedAt);
  await layOutBefore(skein, [formatOne('first', name, entries), formatOne('long', 'Long 4050', renamings(4050))]);
  await skein.open('settings');
  await skein.reload();
  const [migrated, due] = [(await downloadedJson(skein)).json, await skein.due.allInnerTexts()];
  expect([migrated.version, ids(migrated.entries)]).toEqual([2, ids(entries)]);

  await restore(skein, FIXTURE);
  await expect(chronicles(skein)).toHaveCount(3);
  expect([(await downloadedJson(skein)).json.entries, await skein.due.allInnerTexts()]).toEqual([
    migrated.entries,
    due,
  ]);

  await skein.click('Open Long 4050');
  await expect(skein.box('Chronicle name')).toHaveValue('Long 4050');
  await skein.reload();
  await expect(page.getByText('Night 1')).toBeVisible();
  expect((await storage(page)).chronicles.map(({ version }) => version)).toEqual([2, 2, 2]);
});

test('a tab that will not let go of storage is named, and the chronicle opens once it is closed', async ({
  skein,
  page,
}) => {
  await layOutBefore(skein, [formatOne('first', 'Long 3', renamings(3))]);
  const frozen = await page.context().newPage();
  await frozen.goto(page.url());
  await frozen.evaluate(
    () => new Promise((done) => (Object.assign(window, { held: indexedDB.open('skein') }).held.onsuccess = done)),
  );
  await page.goto(`${APP}#/settings`);
  await expect(page.getByRole('alert')).toContainText('close that tab');
  await frozen.close();
  await expect(skein.box('Chronicle name')).toHaveValue('Long 3');
});

test('a browser killed at each step of migrating loses nothing', async () => {
  test.setTimeout(180_000);
  await withProfile(async (launch) => {
    await launch((skein) => layOutBefore(skein, [formatOne('long', 'Long 4050', renamings(4050))]));
    // As the successor is written, as it takes the original's record, and as the original is deleted.
    for (const step of ['put updates', 'put chronicles', 'delete pages']) {
      await launch(async ({ page }) => {
        const kill = await killer(page);
        await page.addInitScript((at) => {
          const [method, store] = at.split(' ') as ['put', string];
          const real = Reflect.get(IDBObjectStore.prototype, method);
          IDBObjectStore.prototype[method] = function (...values) {
            const request = real.apply(this, values);
            if (this.name !== store) return request;
            // The transaction stays open until the kill.
            const busy = () => void (this.count().onsuccess = busy);
            busy();
            console.log('stopped');
            return request;
          };
        }, step);
        await Promise.all([page.waitForEvent('console', (line) => line.text() === 'stopped'), page.goto(APP)]);
        await kill();
      });
    }
    await launch(async (skein) => {
      await skein.open('settings');
      await skein.reload();
      expect(ids((await downloadedJson(skein)).json.entries)).toEqual(ids(renamings(4050)));
    });
  });
});
