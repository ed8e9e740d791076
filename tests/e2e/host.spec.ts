import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { sampleNight } from '@/chronicle/sample-night';
import { formatOne, layOut, renamings } from '../support/format-one';
import { startHost, temporaryFolder, withoutPrivilege } from '../support/host';
import { newsOf, textsOnHost } from '../support/host-peer';
import { downloadedJson } from './support/files';
import { onHost, restart, test, visit } from './support/hosted';
import { expect } from './support/skein';
import { addName, banner, chronicles, expectRoster, namesIn, status, storage, storedEntries } from './support/storage';

test('a chronicle outlasts a killed host and a lost browser, and play goes on while the host is stopped', async ({
  skein,
  host,
  anotherBrowser,
}) => {
  await visit(skein, host, 'board');
  await expect(skein.region('Welcome')).toContainText(`on this computer’s disk, in ${host.data}`);
  await skein.go('Roster');
  await addName(skein, 'Ann');
  await onHost(skein);
  await host.kill();
  for (const name of ['Bo', 'Cy']) await addName(skein, name);
  await expect(status(skein)).toHaveText('Saved · 2 waiting for the host');
  const again = await restart(host);
  await onHost(skein);
  await skein.click('End night');
  await expect.poll(() => readdirSync(host.data, { recursive: true }).join()).toMatch(/My chronicle .*\.skein\.json/);
  await skein.go('Settings');
  await expect(skein.region('Backups')).toContainText(host.data);
  const { entries } = (await downloadedJson(skein)).json;
  await skein.page.context().close();
  await again.kill();

  const fresh = await visit(await anotherBrowser(), await startHost({ data: host.data }));
  await expectRoster(fresh, ['Ann', 'Bo', 'Cy']);
  await onHost(fresh);
  await fresh.go('Settings');
  await expect(chronicles(fresh)).toHaveCount(1);
  expect((await downloadedJson(fresh)).json.entries).toEqual(entries);
});

test('chronicles of the first release move in unasked, but for an untouched empty one and sample', async ({
  skein,
  page,
  host,
  anotherBrowser,
}) => {
  const { name, entries } = JSON.parse(readFileSync('tests/fixtures/backup-v1.json', 'utf8'));
  const sample = sampleNight([], 1_700_000_000_123);
  const named = { ...renamings(2)[1]!, at: 1_700_000_004_567, data: { name: 'The Ashgrove Masquerade' } };
  const latest = formatOne('latest', 'Long 3', renamings(3));
  latest.info.usedAt += 1000;
  await page.route('**/blank', (route) => route.fulfill({ body: '' }));
  await page.goto(`${host.url}/blank`);
  await page.evaluate(layOut, [
    formatOne('a-empty', 'My chronicle', [{ ...renamings(1)[0]!, data: { name: 'My chronicle', origin: 0 } } as never]),
    formatOne('a-sample', 'The Ashgrove Masquerade', [...sample]),
    formatOne('played-sample', 'The Ashgrove Masquerade', [...sample, named]),
    formatOne('whole', name, entries),
    latest,
  ]);
  await onHost(await visit(skein, host));
  const ids = async () => (await newsOf(host)).chronicles.map(({ id }) => id).sort();
  await expect.poll(ids).toEqual(['latest', 'played-sample', 'whole']);
  const moved = (await textsOnHost(host, 'whole')).map((text) => JSON.parse(text).id);
  expect(moved).toEqual(entries.map(({ id }) => id));

  const other = await visit(await anotherBrowser(), host, 'settings');
  await expect(chronicles(other).first()).toContainText(/Long 3.*Open now/);
  await chronicles(other)
    .filter({ hasText: `${entries.length.toLocaleString('en')} entries` })
    .getByRole('button', { name: 'Open' })
    .click();
  await expect(chronicles(other).first()).toContainText(`${entries.length.toLocaleString('en')} entries`);
  await onHost(other);
});

test('a copy that is damaged in the browser is made good from the host', async ({ skein, page, host }) => {
  await addName(await visit(skein, host), 'Ann');
  await onHost(skein);
  const stored = await storage(page);
  await storage(page, { ...stored, updates: stored.updates.map(([key, bytes]) => [key, bytes.slice(0, 40)]) });
  await page.reload();
  await expectRoster(skein, ['Ann']);
  await onHost(skein);
  expect(namesIn(await storedEntries(page))).toEqual(['Ann']);
});

test('a chronicle deleted while the host is stopped does not come back from another browser', async ({
  skein,
  host,
  anotherBrowser,
}) => {
  await addName(await visit(skein, host), 'Ann');
  await onHost(skein);
  const [{ id }] = (await newsOf(host)).chronicles as [any];
  const other = await visit(await anotherBrowser(), host);
  await expectRoster(other, ['Ann']);
  await host.kill();
  await addName(other, 'Bo');
  await other.saved();
  await other.page.goto('about:blank');
  await skein.go('Settings');
  await skein.click('Delete My chronicle');
  await skein.click('Delete for good');
  await expect(status(skein)).toHaveText('Saved · 1 waiting for the host');
  await restart(host);
  await expect.poll(async () => (await newsOf(host)).deleted).toEqual([id]);

  await visit(other, host);
  await expect(banner(other)).toContainText('This chronicle has been deleted');
  expect((await downloadedJson(other, 'Download a backup')).text).toContain('"Bo"');
  await other.click('Let it go');
  await onHost(other);
  expect((await newsOf(host)).chronicles.map((each) => each.id)).toEqual([expect.not.stringContaining(id)]);
});

test('the page tells of a folder that is read-only, deleted or damaged, and fills it again', async ({
  skein,
  host,
}) => {
  await host.kill();
  const data = temporaryFolder();
  chmodSync(data, 0o555);
  const barred = await startHost({ data, command: withoutPrivilege([process.execPath, 'bin/skein.js']) });
  await addName(await visit(skein, barred), 'Ann');
  await expect(banner(skein)).toContainText(`${data} is read-only`);
  await expect(status(skein)).toHaveText('Saved · 2 waiting for the host');
  chmodSync(data, 0o777);
  await onHost(skein);
  await expect(banner(skein)).toBeHidden();

  await skein.go('Settings');
  await skein.fill('New chronicle’s name', 'Second');
  await skein.click('Begin');
  const held = async () => (await newsOf(barred)).chronicles.map(({ name }) => name).sort();
  const filled = () => expect.poll(held).toEqual(['My chronicle', 'Second']);
  await filled();
  await barred.kill();
  rmSync(data, { recursive: true });
  const emptied = await restart(barred);
  await expect(banner(skein)).toContainText('is not the folder that this browser last used');
  await filled();

  await emptied.kill();
  const log = readdirSync(join(data, 'chronicles')).find((file) => file.endsWith('.log'))!;
  writeFileSync(join(data, 'chronicles', log), readFileSync(join(data, 'chronicles', log)).fill(7, 150, 160));
  await restart(barred);
  await expect(banner(skein)).toContainText('was damaged');
  await filled();
  await skein.click('Dismiss');
  await expect(banner(skein)).toBeHidden();
});

test('a page from another origin can neither read nor write, and a copy of the served page asks for nothing', async ({
  skein,
  page,
  host,
  anotherBrowser,
}) => {
  const own = await visit(await anotherBrowser(), host);
  await onHost(own);
  const before = await newsOf(host);
  const copy = await (await fetch(host.url)).text();
  const site = createServer((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(copy));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const url = `http://localhost:${(site.address() as AddressInfo).port}`;
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url())).on('websocket', (socket) => asked.push(socket.url()));
  await addName(await visit(skein, { url }), 'Ann');
  await expect(status(skein)).toHaveText('Saved');
  expect(asked).toEqual([`${url}/`]);

  const tries = await page.evaluate(
    ([target, room]) => {
      const socket = (path: string) =>
        new Promise((onopen, onerror) =>
          Object.assign(new WebSocket(target.replace('http', 'ws') + path), { onopen, onerror }),
        );
      const all = [fetch(target), fetch(target + room, { method: 'DELETE' }), socket('/lobby'), socket(room)];
      return Promise.allSettled(all).then((outcomes) => outcomes.map((outcome) => outcome.status));
    },
    [host.url, `/chronicles/${before.chronicles[0]!.id}`] as const,
  );
  expect(tries).toEqual(Array(4).fill('rejected'));
  expect(await newsOf(host)).toEqual(before);
  site.close().closeAllConnections();
});

test('the file says that the browser has the only copy, and End night downloads a backup', async ({ skein, page }) => {
  const sockets: string[] = [];
  page.on('websocket', (socket) => sockets.push(socket.url()));
  await skein.open();
  await expect(skein.region('Welcome')).toContainText('kept in this browser only, for Skein opened as a file');
  await skein.loadSample();
  expect((await downloadedJson(skein, 'End night')).json.entries.at(-1).type).toBe('night.end');
  expect(sockets).toEqual([]);
});
