import { expect, test, vi } from 'vitest';
import { must } from '@/basics/problem';
import { sceneTime } from '@/chronicle/time/clock';
import { allIn, EVENING, MINUTE, newBrowser, openTab, pass, reopened, settled } from './browser';

/** The file of an ST who restores `shared` in a browser of their own, and adds two people. */
async function playedElsewhere(shared: File, clock = EVENING) {
  newBrowser();
  const other = await openTab();
  other.setDevice({ ...other.thisDevice(), name: 'Kim’s laptop' });
  await other.restoreBackup(shared);
  vi.setSystemTime(clock);
  for (const name of ['Bo', 'Cy']) await other.add(name);
  const file = await other.backup();
  await settled();
  newBrowser();
  vi.setSystemTime(EVENING);
  const tab = await openTab();
  await tab.restoreBackup(shared);
  return { tab, file };
}

test('a merge says what it adds and from whom, changes nothing until asked, and nothing the second time', async () => {
  const { tab, file } = await playedElsewhere(await (await openTab()).backup());
  const offer = must(await tab.offerToMerge(file));
  expect(offer).toMatchObject({ from: [{ name: 'Kim’s laptop', count: 2 }], clashes: 0 });
  expect(tab.names()).toEqual([]);
  // Play goes on while the offer stands.
  await pass(10);
  await tab.add('Ann');
  must(offer.merge());
  expect(tab.names()).toEqual(['Bo', 'Cy', 'Ann']);

  const again = await reopened();
  expect(again.now().journal.entries).toEqual(tab.now().journal.entries);
  expect(must(await again.offerToMerge(file)).entries).toEqual([]);
  await again.runAction(again.undo);
  expect(again.names()).toEqual(['Bo', 'Cy']);
});

test('a file of another chronicle, a damaged one and a newer one are refused with the cause', async () => {
  const another = await (await openTab()).backup();
  newBrowser();
  const { tab, file } = await playedElsewhere(await (await openTab()).backup());
  await settled();
  const [text, before] = [await file.text(), await allIn('updates')];
  for (const [bad, cause] of [
    [await another.text(), /another chronicle/],
    [text.slice(0, -30), /cut short/],
    [text.replace('"Cy"', '7'), /Entry \d cannot be read/],
    [text.replace('"version": 2', '"version": 3'), /newer Skein/],
  ] as const) {
    const offered = await tab.offerToMerge(new File([bad], 'bad.json'));
    expect(offered).toMatchObject({ problem: { message: expect.stringMatching(cause) } });
    expect(JSON.stringify(offered)).not.toMatch(/Invalid|Expected|received/);
  }
  await settled();
  expect([tab.names(), await allIn('updates')]).toEqual([[], before]);
});

test('entries from a clock that is ahead run no Live clock on, and stall none', async () => {
  const { tab, file } = await playedElsewhere(await (await openTab()).backup(), EVENING + 50 * MINUTE);
  const hall = (await tab.openLive('Hall'))!;
  const before = sceneTime(tab.now().present, hall);
  const other = await openTab();
  must(must(await tab.offerToMerge(file)).merge());
  await settled();
  await pass(MINUTE);
  for (const each of [tab, other]) expect(sceneTime(each.now().ticking, hall)).toBe(before + 60);
  expect(tab.now().journal.entries.filter(({ type }) => type === 'time.jump')).toHaveLength(1);
});
