import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { air, allIn, closeTabs, fillDisk, loadTab, openTab, pass, reopened, settled, showTabs } from './browser';

test('two tabs that start together make one chronicle, as one device', async () => {
  const tabs = [await loadTab(), await loadTab()];
  await Promise.all(tabs.map((tab) => tab.begin()));
  await Promise.all(tabs.map((tab, index) => tab.add(`Guest ${index}`)));
  await settled();
  expect(await allIn('chronicles')).toMatchObject([{ length: 3 }]);
  expect(tabs[0]!.now().journal.entries).toEqual(tabs[1]!.now().journal.entries);
  expect(new Set(tabs[0]!.now().journal.entries.map(({ device }) => device)).size).toBe(1);
});

test('tabs play on together while nothing can be saved, and a new tab is given what is not stored', async () => {
  const [one, two] = [await openTab(), await openTab()];
  const makeRoom = fillDisk('updates');
  await one.add('Ann').then(settled);
  await two.add('Bo').then(settled);
  const three = await openTab();
  for (const tab of [one, two, three]) expect([tab.names(), tab.now().saveState]).toEqual([['Ann', 'Bo'], 'not-saved']);
  makeRoom();
  await pass(2000);
  expect((await reopened()).names()).toEqual(['Ann', 'Bo']);
});

test('a tab that missed its messages reads storage when it is shown, and overwrites nothing before that', async () => {
  const [one, two] = [await openTab(), await openTab()];
  air.deaf = true;
  await one.add('Ann').then(settled);
  expect(two.names()).toEqual([]);
  await pass(10);
  await two.add('Bo').then(settled);
  expect([one.names(), two.names()]).toEqual([['Ann'], ['Ann', 'Bo']]);
  await showTabs();
  expect(one.names()).toEqual(['Ann', 'Bo']);
});

test('a tab that missed an unsaved update asks for it when the next one comes', async () => {
  const [one, two] = [await openTab(), await openTab()];
  fillDisk('updates');
  air.deaf = true;
  await one.add('Ann').then(settled);
  air.deaf = false;
  await one.add('Bo').then(settled);
  expect(two.names()).toEqual(['Ann', 'Bo']);
});

test('a chronicle deleted in one tab is read only in another, which does not write it again', async () => {
  const [one, two] = [await openTab(), await openTab()];
  const { chronicleId } = one.now();
  await one.deleteChronicle(chronicleId).then(settled);
  expect(two.now()).toMatchObject({ deleted: true, saveState: 'read-only' });
  await showTabs();
  expect((await one.listChronicles()).map(({ id }) => id)).toEqual([one.now().chronicleId]);
  expect(one.now().chronicleId).not.toBe(chronicleId);
});

test('a reloaded tab keeps its own scene and drafts, and after a crash the last of them are there', async () => {
  const one = await openTab();
  const [hall, crypt] = [await one.openLive('Hall'), await one.openLive('Crypt')];
  one.setDraft('spell/name', 'Ward');
  const two = await openTab();
  two.selectScene(crypt!);
  two.setDraft('spell/name', 'Curse');
  two.setDraft('note', 'Only here');

  const reloaded = await openTab(one.session);
  expect([reloaded.selectedScene(), reloaded.now().drafts]).toEqual([hall, { 'spell/name': 'Ward' }]);
  closeTabs();
  const fresh = await openTab();
  expect([fresh.selectedScene(), fresh.now().drafts]).toEqual([crypt, { 'spell/name': 'Curse', note: 'Only here' }]);
});

test('what a provider applies is shown, saved and passed to other tabs, until another chronicle opens', async () => {
  const [one, two] = [await openTab(), await openTab()];
  const [peer, seen] = [new Y.Doc(), [] as string[]];
  one.addProvider((chronicle, doc) => {
    seen.push(chronicle);
    peer.once('update', (update) => Y.applyUpdate(doc, update, peer));
    doc.on('destroy', () => seen.push('let go'));
  });
  const data = { name: 'Renamed afar' };
  const entry = { id: 'far', at: Date.now(), count: 5, device: 'phone', type: 'chronicle.rename', data };
  peer.getArray('entries').push([JSON.stringify(entry)]);
  await settled();
  expect([one.now().present.name, two.now().present.name]).toEqual([data.name, data.name]);
  expect(await allIn('chronicles')).toMatchObject([{ name: data.name, length: 2 }]);
  const second = await one.newChronicle();
  expect(seen).toEqual([two.now().chronicleId, 'let go', second]);
});
