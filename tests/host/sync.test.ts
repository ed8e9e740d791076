import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { must } from '@/basics/problem';
import { readBackup } from '@/chronicle/log/backup';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { checkUpdate } from '@/host/check-update';
import { openShelf } from '@/host/open-shelf';
import { docOf, textsIn } from '@/store/entry-doc';
import { newsOf, peerOf, textsOnHost } from '../support/host-peer';
import { begin, entry, eventually, played, rename, run } from './built';

test('what two devices do, together and with the host stopped, reaches both and outlasts a kill', async () => {
  const host = await run();
  const one = await played(host);
  const two = peerOf(host, 'one');
  two.add(rename());
  await eventually(() => [one.texts().length, two.texts().length]).toEqual([4, 4]);
  await one.onHost();
  await host.kill();
  one.add(rename());
  two.add(rename());
  const again = await run({ data: host.data, port: host.port });
  await eventually(() => [one.held, two.texts().length]).toEqual([6, 6]);
  await again.kill();
  const last = await run({ data: host.data });
  expect((await newsOf(last)).chronicles).toMatchObject([{ id: 'one', name: 'Ashgrove' }]);
  expect(await textsOnHost(last, 'one')).toEqual(one.texts());
});

test('a chronicle of very many rows is made one row, and is the same', async () => {
  const host = await run();
  const peer = await played(host, 'one', 2100);
  await host.kill();
  for (const size of [2100, 2101]) {
    const again = await run({ data: host.data, port: host.port });
    expect(await textsOnHost(again, 'one')).toHaveLength(size);
    peer.add(rename());
    await peer.onHost();
    await again.kill();
  }
});

test('an update that deletes or cannot be read is refused with its cause, and the rest are served', async () => {
  const host = await run();
  const good = await played(host);
  const keyed = new Y.Doc();
  keyed.getMap('entries').set('key', JSON.stringify(rename()));
  const faults: [(doc: Y.Doc) => unknown, string][] = [
    [(doc) => textsIn(doc).delete(1), 'It deletes entries'],
    [(doc) => textsIn(doc).push([JSON.stringify(entry('from.the-future'))]), '“from.the-future”, is unknown'],
    [(doc) => textsIn(doc).push([JSON.stringify(entry('é'.repeat(500)))]), 'An entry cannot be read'],
    [(doc) => textsIn(doc).push([JSON.stringify(entry('chronicle.rename'))]), 'its data is wrong'],
    [(doc) => doc.getArray('entries').push([7]), 'it is not text'],
    [(doc) => Y.applyUpdate(doc, Y.encodeStateAsUpdate(keyed)), 'more than entries'],
    [(doc) => doc.getArray('other').push([JSON.stringify(rename())]), 'more than entries'],
  ];
  for (const [spoil, reason] of faults) {
    const bad = peerOf(host, 'one');
    await bad.onHost();
    spoil(bad.doc);
    await eventually(() => bad.closed).toEqual({ code: 4422, reason: expect.stringContaining(reason) });
  }
  for (const bytes of [[9, 9], [0, 2, 3, 255, 255, 255], [0, 0, 1, 255], []]) {
    const bad = peerOf(host, 'one');
    await bad.onHost();
    bad.provider.ws!.send(Uint8Array.from(bytes));
    await eventually(() => bad.closed?.code).toBe(4422);
  }
  good.add(rename());
  await good.onHost();
  expect(await textsOnHost(host, 'one')).toEqual(good.texts());
  expect(good.texts()).toHaveLength(4);
});

test('an update counts only what is new, and none may follow a gap', () => {
  const doc = docOf([JSON.stringify(begin())]);
  const updates: Uint8Array[] = [];
  doc.on('update', (update) => updates.push(update));
  for (const each of [rename(), rename()]) textsIn(doc).push([JSON.stringify(each)]);
  for (const update of updates) expect(checkUpdate({}, update)).toMatchObject({ problem: { code: 'gap' } });
  const whole = Y.encodeStateAsUpdate(doc);
  expect(must(checkUpdate({}, whole)).added).toHaveLength(3);
  expect(must(checkUpdate({ [doc.clientID]: 1 }, whole)).added).toHaveLength(2);
});

/** An update with one entry for each client, which says that it follows that of another, or itself. */
function circle(...clients: number[]) {
  const doc = new Y.Doc();
  for (const [place, client] of clients.entries()) {
    const origin = Y.createID(clients.at(place - 1)!, 0);
    const content = new Y.ContentAny([JSON.stringify(rename())]);
    doc.store.clients.set(client, [new Y.Item(Y.createID(client, 0), null, origin, null, null, null, null, content)]);
  }
  return Y.encodeStateAsUpdate(doc);
}

test('entries that follow themselves are refused, and a row that Yjs cannot take spoils no other chronicle', async () => {
  for (const update of [circle(7), circle(7, 8)])
    expect(checkUpdate({}, update)).toMatchObject({ problem: { code: 'gap' } });
  const host = await run();
  await played(host);
  await played(host, 'other');
  await host.kill();
  const shelf = await openShelf(host.data);
  await shelf.append({ ...shelf.records.get('one')!, holds: { ...shelf.records.get('one')!.holds, 7: 1 } }, circle(7));
  await shelf.close();
  const again = await run({ data: host.data });
  for (const id of ['one', 'other']) expect(await textsOnHost(again, id)).toHaveLength(3);
  expect(again.said()).toContain('“Ashgrove” was damaged');
});

test('a deleted chronicle is not taken back, even after a restart', async () => {
  const host = await run();
  const peer = await played(host);
  await played(host, 'one-more');
  const answer = await fetch(`${host.url}/chronicles/one`, { method: 'DELETE', headers: { origin: host.url } });
  expect(answer.status).toBe(204);
  await eventually(() => peer.closed?.code).toBe(4410);
  await host.kill();
  const again = await run({ data: host.data });
  const late = peerOf(again, 'one', peer.doc);
  await eventually(() => late.closed?.code).toBe(4410);
  expect(await newsOf(again)).toMatchObject({ chronicles: [{ id: 'one-more' }], deleted: ['one'] });
  expect(await textsOnHost(again, 'one-more')).toHaveLength(3);
});

function backupsIn(data: string) {
  const folder = join(data, 'backups');
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => file.endsWith('.json')) : [];
  return files.map((file) => [file, must(readBackup(readFileSync(join(folder, file)))).entries.length]);
}

test('End night files a backup, again for late entries, and another for the next night', async () => {
  const host = await run();
  const peer = await played(host);
  const [hour, day] = [3_600_000, 86_400_000];
  const first = expect.stringMatching(/^Ashgrove 2027-01-\d\d one\.skein\.json$/);
  peer.add(entry(endNight.type, {}, hour));
  await eventually(() => backupsIn(host.data)).toEqual([[first, 4]]);
  peer.add(rename('After the end', 2 * hour));
  await eventually(() => backupsIn(host.data)).toEqual([[first, 5]]);
  peer.add(entry(startNight.type, { passed: 0, end: [], keep: [] }, 7 * day), rename('Late', hour / 2));
  await eventually(() => backupsIn(host.data)).toEqual([[first, 7]]);
  peer.add(rename('In the next night', 7 * day + 1));
  peer.add(entry(endNight.type, {}, 7 * day + hour));
  await eventually(() => backupsIn(host.data)).toEqual([
    [first, 7],
    [first, 9],
  ]);
});

test('a backup that cannot be filed is told of, stops no play, and is still owed after a kill', async () => {
  const host = await run();
  writeFileSync(join(host.data, 'backups'), 'in the way');
  const peer = await played(host);
  peer.add(entry(endNight.type));
  await eventually(host.said).toContain('End night’s backup of “Ashgrove” could not be written');
  peer.add(rename());
  await peer.onHost();
  await host.kill();
  rmSync(join(host.data, 'backups'));
  await run({ data: host.data });
  await eventually(() => backupsIn(host.data)).toEqual([[expect.any(String), 5]]);
});
