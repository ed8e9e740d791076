import { expect, test, vi } from 'vitest';
import { sceneTime } from '@/chronicle/time/clock';
import { MINUTE, openTab, pass, reopened, showTabs, type Tab } from './browser';

const types = (tab: Tab) => tab.now().journal.entries.map(({ type }) => type);

test('a clock set back raises the offset once for all tabs, records nothing, and stalls no scene', async () => {
  const one = await openTab();
  const hall = (await one.openLive('Hall'))!;
  const two = await openTab();
  vi.setSystemTime(Date.now() - 60 * MINUTE);
  await pass(MINUTE);
  for (const tab of [one, two, await reopened()]) {
    expect([sceneTime(tab.now().ticking, hall), types(tab)]).toEqual([60, ['chronicle.begin', 'scene.open']]);
  }
  const tab = await reopened();
  await tab.add('Ann');
  expect(tab.now().journal.entries.at(-1)).toMatchObject({ wall: Date.now(), at: Date.now() + 60 * MINUTE });
  expect(tab.timeIn((await tab.newChronicle())!)).toBe(Date.now());
});

test('tabs that wake together record one break, even before they hear of each other', async () => {
  const one = await openTab();
  const hall = (await one.openLive('Hall'))!;
  const two = await openTab();
  vi.spyOn(Object.getPrototypeOf(window.localStorage), 'setItem').mockImplementation(() => undefined);
  vi.setSystemTime(Date.now() + 90 * MINUTE);
  await showTabs();
  expect(one.openDoc().getArray('entries').length).toBe(4);
  for (const tab of [one, two]) {
    expect([sceneTime(tab.now().ticking, hall), types(tab).slice(2)]).toEqual([0, ['time.absence']]);
  }
});
