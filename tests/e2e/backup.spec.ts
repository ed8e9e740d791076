import { rm, truncate, writeFile } from 'node:fs/promises';
import fc from 'fast-check';
import { expectAccessible } from './support/axe';
import { downloadedJson, restore } from './support/files';
import { EVENING, expect, MINUTE, test, type Skein } from './support/skein';
import { banner, chronicles, longBackup, storage } from './support/storage';

const HOUR = 60 * MINUTE;
const refusal = (skein: Skein) => skein.main.getByRole('alert');

test('a backup holds the whole chronicle, and opens beside it as one of its own', async ({ skein, page }) => {
  await skein.openSample();
  await skein.go('Settings');
  await expect(skein.main).toContainText('no backup yet');
  const first = await downloadedJson(skein);
  expect(first.name).toBe('The Ashgrove Masquerade 2027-01-09.skein.json');
  await expect(skein.main).toContainText('Last backup just now, with nothing new since');
  const [clock, due] = [await skein.scene('Ballroom').innerText(), await skein.due.allInnerTexts()];
  await skein.click('Skip 10 minutes');
  await skein.sleep(3 * 24 * 60);
  await skein.reload();
  await expect(skein.main).toContainText('Last backup 3 days ago, with 1 entry since');
  const before = await storage(page);

  await restore(skein, `\uFEFF${first.text.replaceAll('\n', '\r\n')}`);
  await expect(skein.main).toContainText('Restored “The Ashgrove Masquerade”');
  await skein.reload();
  await expect(chronicles(skein)).toHaveText([
    /Ashgrove.*Restored from a backup on 12 Jan.*Open now/,
    /Ashgrove.*Begun on 9 Jan/,
    /My chronicle/,
  ]);
  expect([await skein.scene('Ballroom').innerText(), await skein.due.allInnerTexts()]).toEqual([clock, due]);
  expect((await downloadedJson(skein)).json.entries).toEqual(first.json.entries);
  expect((await storage(page)).updates).toEqual(expect.arrayContaining(before.updates));
});

test('a scene that was Live in a backup goes on from the moment of the backup', async ({ skein, page }) => {
  await skein.openAtEvening('settings');
  await skein.newScene('Ballroom');
  await skein.play(5);
  const { text } = await downloadedJson(skein);
  await skein.click('Pause all');
  await page.clock.setSystemTime(EVENING.getTime() + 7 * 24 * HOUR);
  await restore(skein, text);
  await expect(page.getByRole('region', { name: 'Time away' })).toContainText('taken as a break');
  await expect(skein.scene('Ballroom')).toContainText(/20:05:00.*Live/);
  await skein.play(1);
  await expect(skein.scene('Ballroom')).toContainText('20:06:00');
});

test('the first screen restores a backup, with progress if it is long', async ({ skein, page }) => {
  await skein.open();
  await expect(skein.main).toContainText('kept in this browser only, for Skein opened as a file');
  const shares = await page.evaluateHandle(() => {
    const seen = new Set<number | undefined>();
    const look = () => seen.add(document.querySelector('progress')?.value);
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  await restore(skein, longBackup(20_000));
  await expect(skein.footer).toContainText('Long 20000');
  expect(await shares.evaluate((seen) => [...seen].filter(Boolean).length)).toBeGreaterThan(2);
  await skein.reload();
  await expect(skein.footer).toContainText('Long 20000');
});

test('a bad file gets its cause and changes nothing', async ({ skein, page }) => {
  await skein.open('settings');
  await skein.loadSample();
  await skein.go('Settings');
  const { text } = await downloadedJson(skein);
  const before = await storage(page);
  for (const [file, cause] of [
    ['', 'That file is empty'],
    [text.slice(0, text.length / 2), 'cut short'],
    ['Name,Kind\nAnn,Mage\n', 'not a Skein backup'],
    [text.replace('"version": 2', '"version": 3'), 'newer Skein'],
    [text.replace('"time.turn"', '"time.twist"'), 'its type, “time.twist”, is unknown'],
  ] as const) {
    await restore(skein, file);
    await expect(refusal(skein)).toContainText(cause);
  }
  await expectAccessible(page, { bestPractice: true });
  expect(await storage(page)).toEqual(before);
  await skein.click(/^Open the \d+ entries that can be read/);
  await expect(chronicles(skein)).toHaveCount(3);

  const huge = test.info().outputPath('huge.json');
  await writeFile(huge, text);
  await truncate(huge, 100 * 1024 * 1024 + 1);
  await page.getByLabel('Restore backup').setInputFiles(huge);
  await expect(refusal(skein)).toContainText('100 MB at most');
  await rm(huge);
});

test('randomly damaged backups never crash the app or change what is stored', async ({ skein, page }) => {
  await skein.open();
  await skein.loadSample();
  await skein.go('Settings');
  const good = Buffer.from((await downloadedJson(skein)).text);
  const damage = fc.tuple(fc.nat(good.length), fc.nat(3), fc.constantFrom('', '9', 'x', '"', '-', '\0'));
  const outcomes = new Set<boolean>();
  const survives = async ([at, cut, junk]: [number, number, string]) => {
    const before = await storage(page);
    await restore(skein, '');
    await expect(refusal(skein)).toHaveText('That file is empty.');
    await restore(skein, Buffer.concat([good.subarray(0, at), Buffer.from(junk), good.subarray(at + cut)]));
    await expect(skein.main).toContainText(/Restored “|That backup|That file is (?!empty)/);
    await skein.saved();
    await expect(page.getByText('has stopped working')).toHaveCount(0);
    const [refused, after] = [await refusal(skein).isVisible(), await storage(page)];
    outcomes.add(refused);
    await expect(skein.main).not.toContainText(/Invalid|Expected .* but received/);
    if (refused) expect(after).toEqual(before);
    else expect(after.updates).toEqual(expect.arrayContaining(before.updates));
  };
  await fc.assert(fc.asyncProperty(fc.noBias(fc.noShrink(damage)), survives), { seed: 2027, numRuns: 20 });
  expect(outcomes.size).toBe(2);
});

test('a chosen file is written again whenever play stops, and End night offers a backup', async ({ skein, page }) => {
  // A test cannot answer the system's file picker, so it picks a real file in the page's private file system.
  // That is closed to file://, so the page is given an address, which never reaches the network.
  await page.route('**/*', (route) => route.fulfill({ path: 'dist/index.html' }));
  await page.addInitScript(() => {
    const pick = async () => (await navigator.storage.getDirectory()).getFileHandle('copy.json', { create: true });
    Object.assign(window, { showSaveFilePicker: pick });
  });
  const lastCopied = () =>
    page
      .evaluate(async () => (await (await (window as any).showSaveFilePicker()).getFile()).text())
      .then((text) => JSON.parse(text).entries.at(-1).type)
      .catch(() => undefined);
  await page.goto('https://skein.test/#/settings');
  await skein.click('Keep a copy in a file');
  await expect.poll(lastCopied).toBe('chronicle.begin');
  await skein.reload();
  await expect(skein.main).toContainText('copy.json is written again');
  await skein.newScene('Ballroom');
  await skein.click('Pause all');
  await expect.poll(lastCopied).toBe('time.pause');
  await expect(skein.main).toContainText('Last backup just now, with nothing new since');
  await skein.click('Next turn');
  await skein.click('Pause all');
  await expect.poll(lastCopied).toBe('time.turn');
  await skein.click('End scene');
  await expect.poll(lastCopied).toBe('scene.end');

  const working = await page.evaluateHandle(() => {
    const methods = Object.getOwnPropertyDescriptors(FileSystemFileHandle.prototype);
    FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new Error('Gone.'));
    return methods;
  });
  await skein.click('End night');
  await expect(banner(skein)).toContainText('The copy in copy.json could not be written.Gone.');
  expect(await lastCopied()).toBe('scene.end');
  expect((await downloadedJson(skein, 'Download a backup')).json.entries.at(-1).type).toBe('night.end');
  await working.evaluate((methods) => void Object.defineProperties(FileSystemFileHandle.prototype, methods));
  await skein.click('Try again');
  await expect.poll(lastCopied).toBe('night.end');
  await expect(banner(skein)).toBeHidden();

  await skein.click('Stop keeping a copy');
  await skein.reload();
  await expect(skein.button('Keep a copy in a file')).toBeVisible();
});

test('a skip of ten years, with tests owed or offstage, keeps the Due list short', async ({ skein, page }) => {
  await skein.openSample();
  await skein.button('Skip to…').click();
  await page.getByRole('radio', { name: 'By a length' }).check();
  await skein.fill('Skip by', '10 years');
  await skein.click('Skip');
  await expect(skein.due.filter({ hasText: 'vs Ghost fire' })).toHaveText(Array(3).fill(/×52\d,\d{3}/));
  expect(await skein.due.count()).toBeLessThan(20);
  await skein.click('Undo');

  await skein.click('End night');
  await skein.fill('Story time since last night', '10 years');
  await skein.click('Start night 2');
  await skein.reload();
  await expect(skein.due.filter({ hasText: 'Ghost fire has unravelled' })).toHaveCount(1);
  expect(await skein.due.count()).toBeLessThan(20);
});
