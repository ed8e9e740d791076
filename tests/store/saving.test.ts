import { deleteDB, openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { range } from '@/basics/numbers';
import { tidied } from '@/basics/words';
import { renamings } from '../support/format-one';
import { allIn, fillDisk, inDatabase, loseLocalStorage, openTab, pass, reopened, settled } from './browser';

const backupOf = (entries) => new File([JSON.stringify({ format: 'skein-backup', version: 1, entries })], 'b.json');

/** A chronicle of 250 people, which takes three rows. */
async function withThreeRows() {
  const tab = await openTab();
  for (const number of range(1, 250)) {
    await tab.add(`Guest ${number}`);
    if (number % 25 === 0) await settled();
  }
  return tab;
}

test('an action shows at once, and is “Saved” only when a strict transaction has completed', async () => {
  const tab = await openTab();
  const events: string[] = [];
  const begin = IDBDatabase.prototype.transaction; // oxlint-disable-line typescript/unbound-method
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementation(function (this: any, ...values) {
    const transaction = begin.apply(this, values);
    transaction.addEventListener('complete', () => events.push(`${values[2]?.durability} commit`));
    return transaction;
  });
  tab.useSkein.subscribe((now, before) => now.saveState !== before.saveState && events.push(now.saveState));
  void tab.add('Ann');
  expect([tab.names(), events]).toEqual([['Ann'], ['saving']]);
  await settled();
  expect(events).toEqual(['saving', 'strict commit', 'saved']);
  expect((await reopened()).names()).toEqual(['Ann']);
});

test('a write that fails halfway stores nothing, and leaves no gap once there is room', async () => {
  const tab = await openTab();
  const before = await allIn('updates');
  const makeRoom = fillDisk('chronicles');
  for (const name of ['Ann', 'Bo']) await tab.add(name).then(settled);
  expect(tab.now()).toMatchObject({ saveState: 'not-saved', failure: { name: 'QuotaExceededError' } });
  expect(await allIn('updates')).toEqual(before);
  expect(window.dispatchEvent(new Event('beforeunload', { cancelable: true }))).toBe(false);

  expect(await tab.newChronicle('Second')).toBeUndefined();
  expect(tab.now().refusal).toMatch(/not saved, so it stays open/);
  makeRoom();
  await pass(2000);
  expect(tab.now()).toMatchObject({ saveState: 'saved', failure: undefined, refusal: undefined });
  expect((await reopened()).names()).toEqual(['Ann', 'Bo']);
});

test('a chronicle that is not saved can be left once it is in a file, and not after another action', async () => {
  const tab = await openTab();
  fillDisk('updates');
  await tab.add('Ann');
  tab.backupOfOpen().written!();
  await tab.add('Bo');
  await tab.restoreBackup(backupOf(renamings(3)));
  expect(tab.now().refusal).toMatch(/stays open/);
  tab.backupOfOpen().written!();
  expect(tab.now().refusal).toBeUndefined();
  expect(await tab.newChronicle('Second')).toBeDefined();
});

test('updates are compacted as they are written, and a lost row is written again by an open tab', async () => {
  const tab = await withThreeRows();
  expect(await allIn('updates')).toHaveLength(3);
  await inDatabase((db) => db.delete('updates', [tab.now().chronicleId, 1]));
  await tab.add('Last');
  expect((await reopened()).names()).toHaveLength(251);
});

test('cleared storage is written again by an open tab, and the device is the same one', async () => {
  const tab = await openTab();
  await tab.add('Ann').then(settled);
  const device = tab.thisDevice();
  loseLocalStorage();
  await deleteDB('skein');
  const again = await reopened();
  expect([again.names(), again.thisDevice()]).toEqual([['Ann'], device]);
  await again.runAction(again.undo);
  expect(again.names()).toEqual([]);
});

test.each([
  ['missing', undefined, []],
  ['garbled', new TextEncoder().encode('\u0005\u0005{"id"'), ['\u0005\u0005{"id"']],
])('a row that is %s is named, what follows it is shown, and nothing is written', async (_, row, unreadable) => {
  const key = [(await withThreeRows()).now().chronicleId, 1];
  await inDatabase<unknown>((db) => (row ? db.put('updates', row, key) : db.delete('updates', key)));
  const before = [await allIn('updates'), await allIn('chronicles')];
  const tab = await reopened();
  expect(tab.now().faults).toEqual([expect.stringContaining('should have 251 entries, and has 151')]);
  expect(tab.names()).toContain('Guest 250');
  expect(await tab.add('Ann')).toBeUndefined();
  await pass(5000);
  expect([await allIn('updates'), await allIn('chronicles')]).toEqual(before);
  const raw = JSON.parse(await (await tab.backup()).text());
  expect([raw.entries.length, raw.unreadable ?? []]).toEqual([151, unreadable]);

  await tab.carryOnInCopy();
  await tab.add('Ann');
  expect((await reopened()).names()).toHaveLength(151);
  expect((await tab.listChronicles()).map(({ made }) => made?.how)).toEqual(['copied', 'begun']);
});

test('a newer Skein’s database makes an open tab read only, and is not held up', async () => {
  const tab = await openTab();
  await tab.add('Ann').then(settled);
  (await openDB('skein', 3)).close();
  await settled();
  expect(tab.now()).toMatchObject({ saveState: 'read-only', faults: [expect.stringContaining('in format 3')] });
  expect((await reopened()).names()).toEqual(['Ann']);
});

test('a long log opens from its snapshot, unless the program has changed', async () => {
  vi.stubEnv('PROD', true);
  const first = await openTab();
  await first.restoreBackup(backupOf(renamings(4050)));
  await first.add('Ann').then(settled);
  await inDatabase(async (db) => {
    const kept = await db.get('snapshots', first.now().chronicleId);
    kept.snapshot.checkpoints.at(-1).state.night.number = 77;
    await db.put('snapshots', kept, first.now().chronicleId);
  });
  const tab = await reopened();
  expect([tab.now().present.night.number, tab.names()]).toEqual([77, ['Ann']]);
  document.scripts[0]!.text = 'another program';
  expect((await openTab()).now().present.night.number).toBe(1);
});

test.each([
  ['nothing but a direction mark', '\u2068', 'is empty'],
  ['too long once it is normalised', '\u0958'.repeat(6000), 'is not valid'],
])('a new name that is %s is refused, and the chronicle stays readable', async (_, typed, cause) => {
  const tab = await openTab();
  const newcomer = { id: 'new', name: tidied(typed), traits: {}, scene: 'elsewhere' };
  const action = tab.actionOf(tab.openScene, { name: 'Hall', mode: 'turns' });
  const result = await tab.tryAction(tab.withNewcomers([newcomer], action));
  expect((await reopened()).now()).toMatchObject({ saveState: 'saved', faults: [] });
  expect(result).toMatchObject({ problem: { message: `That cannot be recorded: Name (adds.0.name) ${cause}.` } });
  expect(tab.now().journal.entries).toHaveLength(1);
});
