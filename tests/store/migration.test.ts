import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { slipItems } from '@/chronicle/hand-outs/slip-items';
import { isOnSlip } from '@/chronicle/hand-outs/slip-marks';
import { formatOne, layOut, renamings } from '../support/format-one';
import { holdingsOf } from '../support/holdings';
import { allIn, closeTabs, fillDisk, inDatabase, loadTab, openTab, pass, reopened, settled } from './browser';

const FIXTURE = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const { entries, savedAt } = JSON.parse(FIXTURE);
const skew = entries.reduce((sum, { type, data }) => sum + (type === 'time.step' ? data.by : 0), 0);
const ids = (log) => log.map(({ id }) => id);

test('the first release’s storage opens as its backup does, once, with its clock’s offset', async () => {
  vi.setSystemTime(Date.parse(savedAt));
  await layOut([formatOne('old', 'The Reyl Chronicle', entries)]);
  await openTab();
  expect([await allIn('pages'), await allIn('chronicles')]).toMatchObject([[], [{ id: 'old', version: 2 }]]);
  const tab = await reopened();
  const stored = tab.now().journal;
  expect(tab.now()).toMatchObject({ chronicleId: 'old', saveState: 'saved', faults: [] });
  expect(ids(stored.entries)).toEqual(ids(entries));
  const { people, clocks, rulings, night } = JSON.parse(readFileSync('tests/fixtures/backup-v1.holds.json', 'utf8'));
  expect(holdingsOf(stored)).toMatchObject({ people, clocks, rulings, night });
  expect(tab.timeIn('old')).toBe(Date.now() + skew);

  await tab.restoreBackup(new File([FIXTURE], 'backup.json'));
  expect(tab.now().journal.entries).toEqual(stored.entries);
  expect(tab.timeIn(tab.now().chronicleId)).toBe(Date.now() + skew);
});

test('the first release’s slip ticks hold, as one entry that Undo passes over', async () => {
  const effect = (label, isPublic) => ({
    label,
    duration: { words: 'permanent', ends: 'never' },
    bearer: { kind: 'person', id: 'add.0' },
    modifiers: [],
    public: isPublic,
  });
  const played = [
    ['add', 'people.add', { scene: 'elsewhere', people: [{ name: 'Bo', traits: {} }] }],
    ['off', 'effect.add', effect('Kept off', true)],
    ['on', 'effect.add', effect('Put on', false)],
    ['plain', 'effect.add', effect('Public', true)],
    ['secret', 'effect.add', effect('Secret', false)],
  ].map(([id, type, data]) => ({ id: id as string, at: 1_700_000_001_000, type, data }));
  await layOut([formatOne('old', 'Long', [...renamings(1), ...played])]);
  window.localStorage.setItem('skein/old/hand-outs/on-slips', JSON.stringify({ off: false, on: true, gone: false }));
  for (const open of [openTab, reopened]) {
    const tab = await open();
    const { journal, present, agenda, saveState } = tab.now();
    const printed = slipItems(journal, present, agenda.running).filter((item) => isOnSlip(present, item));
    expect(printed.map(({ label }) => label)).toEqual(['Put on', 'Public']);
    expect([saveState, journal.entries.length, tab.toUndo(journal)?.id]).toEqual(['saved', 7, 'secret']);
  }
});

test('a long log does not trust the first release’s snapshot, and others wait until they are opened', async () => {
  vi.stubEnv('PROD', true);
  const short = formatOne('short', 'Long 3', renamings(3));
  await layOut([formatOne('long', 'Long 4050', renamings(4050)), short]);
  for (const tab of [await openTab(), await reopened(), await reopened()]) {
    expect(tab.now().present).toMatchObject({ name: 'Long 4050', night: { number: 1 } });
    expect(ids(tab.now().journal.entries)).toEqual(ids(renamings(4050)));
  }
  expect(await allIn('pages')).toEqual(short.pages);
  const tab = await reopened();
  expect(JSON.parse((await tab.backupOf('short')).text)).toMatchObject({ version: 1, entries: renamings(3) });
  await tab.openChronicle('short').then(settled);
  expect([tab.now().present.name, await allIn('pages')]).toEqual(['Long 3', []]);
});

test('the version is raised before anything is read, so an old tab’s last write is kept', async () => {
  await layOut([formatOne('old', 'Long 3', renamings(3))]);
  const { info, pages } = formatOne('old', 'Long 4', renamings(4));
  const old = await openDB('skein', undefined, {
    blocking() {
      const change = old.transaction(['chronicles', 'pages'], 'readwrite');
      void change.objectStore('chronicles').put(info);
      void change.objectStore('pages').put(pages[0], ['old', 0]);
      old.close();
    },
  });
  await openTab();
  expect((await reopened()).now().present.name).toBe('Long 4');
  expect(await inDatabase(async ({ version }) => version)).toBe(2);
});

test.each(['updates', 'chronicles'])(
  'killed as it writes to %s, it keeps the original and starts again',
  async (store) => {
    const original = formatOne('old', 'Long 250', renamings(250));
    await layOut([original]);
    const mend = fillDisk(store);
    expect((await openTab()).now()).toMatchObject({ saveState: 'not-saved', present: { name: 'Long 250' } });
    closeTabs();
    mend();
    expect([await allIn('chronicles'), await allIn('pages')]).toEqual([[original.info], original.pages]);
    await openTab();
    expect(ids((await reopened()).now().journal.entries)).toEqual(ids(renamings(250)));
    expect(await allIn('pages')).toEqual([]);
  },
);

test('a successor that does not read back leaves the original, and play meanwhile is saved with the next try', async () => {
  const original = formatOne('old', 'Long 250', renamings(250));
  await layOut([original]);
  const put = IDBObjectStore.prototype.put; // oxlint-disable-line typescript/unbound-method
  const faulty = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (this: any, value, key) {
    return put.call(this, this.name === 'updates' ? value.with(2000, value[2000] ^ 1) : value, key);
  });
  const tab = await openTab();
  await tab.add('Ann').then(settled);
  expect([tab.now().saveState, await allIn('pages')]).toEqual(['not-saved', original.pages]);
  faulty.mockRestore();
  await pass(2000);
  const again = await reopened();
  expect([again.names(), again.now().journal.entries.length]).toEqual([['Ann'], 251]);
});

test('two tabs that migrate together store the log once', async () => {
  await layOut([formatOne('old', 'Long 250', renamings(250))]);
  const tabs = [await loadTab(), await loadTab()];
  await Promise.all(tabs.map((tab, index) => tab.begin().then(() => tab.add(`Guest ${index}`))));
  const tab = await reopened();
  expect([tab.names().length, tab.openDoc().getArray('entries').length]).toEqual([2, 252]);
});

test.each([
  ['an entry', (page) => page.replace('"Long 107"', '7'), /Entry 107 cannot be read/, 250],
  ['a page', (page) => (page.includes('"e100"') ? '[{"id' : page), /should have 250 entries, and has 150/, 150],
])('an original with %s damaged stays as it is, with its raw download', async (_, damage, cause, length) => {
  const { info, pages: whole } = formatOne('old', 'Long 250', renamings(250));
  const pages = whole.map(damage);
  await layOut([{ info, pages }]);
  const tab = await openTab();
  expect(tab.now()).toMatchObject({ saveState: 'read-only', faults: [expect.stringMatching(cause)] });
  expect(tab.now().present.name).toBe('Long 250');
  expect([await allIn('chronicles'), await allIn('pages'), await allIn('updates')]).toEqual([[info], pages, []]);
  const raw = JSON.parse(await (await tab.backup()).text());
  expect([raw.version, raw.entries.length]).toEqual([1, length]);
});
