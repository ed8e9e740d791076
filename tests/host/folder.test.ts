import { randomBytes } from 'node:crypto';
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { must } from '@/basics/problem';
import { readBackup } from '@/chronicle/log/backup';
import { causeOf } from '@/host/causes';
import { temporaryFolder, withFileLimit, withoutPrivilege, type RunningHost } from '../support/host';
import { newsOf, peerOf, textsOnHost } from '../support/host-peer';
import { begin, eventually, played, rename, run, SKEIN } from './built';

async function expectTold(host: RunningHost, words: string) {
  await eventually(host.said).toContain(words);
  const { trouble, notices } = await newsOf(host);
  expect([trouble, ...notices].join()).toContain(words);
}

/** Kills the host, and gives what another finds in its folder with no device's help. */
async function onDisk(host: RunningHost, id = 'one') {
  await host.kill();
  return textsOnHost(await run({ data: host.data }), id);
}

test('a full disk is told of, claims nothing that it lacks, and takes what waited once there is room', async () => {
  const host = await run({ command: withFileLimit([process.execPath, SKEIN]) });
  const peer = await played(host);
  peer.add(...Array.from({ length: 20 }, () => rename(randomBytes(3000).toString('base64'))));
  await expectTold(host, `The disk that holds ${host.data} is full`);
  // Small writes fit, and must not be lost behind the half of a large one.
  const small = await played(host, 'two');
  small.leave();
  expect(peer.held).toBe(3);
  await host.kill();
  const roomy = await run({ data: host.data, port: host.port });
  await peer.onHost();
  expect(await textsOnHost(roomy, 'two')).toEqual(small.texts());
  expect(await onDisk(roomy)).toEqual(peer.texts());
  expect(roomy.said()).not.toContain('damaged');
});

test('the system’s other words for a full disk are known', () => {
  for (const words of ['IO error: 000003.log: No space left on device', 'EDQUOT: disk quota exceeded, write']) {
    expect(causeOf(new Error('Batch failed', { cause: new Error(words) }), 'here')).toContain('is full');
  }
});

test('a read-only folder is told of, and takes what waited once it can be written', async () => {
  const data = temporaryFolder();
  chmodSync(data, 0o555);
  const host = await run({ data, command: withoutPrivilege([process.execPath, SKEIN]) });
  const peer = peerOf(host, 'one');
  peer.add(begin(), rename());
  await expectTold(host, `The folder ${data} is read-only`);
  expect(peer.held).toBe(0);
  chmodSync(data, 0o777);
  await peer.onHost();
  expect((await newsOf(host)).trouble).toBeUndefined();
  expect(await onDisk(host)).toEqual(peer.texts());
});

test('a file in the place of the folder is told of, and left alone', async () => {
  const data = join(temporaryFolder(), 'notes.txt');
  writeFileSync(data, 'mine');
  await expectTold(await run({ data }), 'is not a folder');
  expect(readFileSync(data, 'utf8')).toBe('mine');
});

test('a second host says that the folder is in use, harms nothing, and takes over when the first ends', async () => {
  const first = await run();
  const one = await played(first);
  const second = await run({ data: first.data });
  const two = peerOf(second, 'two');
  two.add(begin());
  await expectTold(second, `The folder ${first.data} is in use by another Skein`);
  one.add(rename());
  await one.onHost();
  expect(two.held).toBe(0);
  await first.kill();
  await two.onHost();
  expect(await textsOnHost(second, 'one')).toEqual(one.texts());
});

test('a folder that is deleted under the host is told of, and filled again', async () => {
  const host = await run();
  const peer = await played(host);
  const { folderId } = await newsOf(host);
  rmSync(host.data, { recursive: true });
  peer.add(rename());
  await peer.onHost();
  await expectTold(host, `The folder ${host.data} was deleted`);
  expect((await newsOf(host)).folderId).not.toBe(folderId);
  expect(await onDisk(host)).toEqual(peer.texts());
});

const fileIn = (data: string, pattern: RegExp) =>
  join(
    data,
    'chronicles',
    readdirSync(join(data, 'chronicles')).find((name) => pattern.test(name))!,
  );

function overwrite(file: string, from: (bytes: Buffer) => number, length: number) {
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.fill(0x55, from(bytes), from(bytes) + length));
}

/** Text that does not compress, so that it can be found in a table. */
const MARK = 'Qz7kXw2vRb9mTj4yLp';

const DAMAGE: Record<string, [isInTable: boolean, (data: string) => void]> = {
  'a letter of its latest writes': [false, (data) => overwrite(fileIn(data, /\.log$/), (b) => b.indexOf(MARK), 1)],
  'a letter of an entry': [true, (data) => overwrite(fileIn(data, /\.ldb$/), (b) => b.indexOf(MARK), 1)],
  'the start of a table': [true, (data) => overwrite(fileIn(data, /\.ldb$/), () => 0, 200)],
  'the end of a table': [true, (data) => overwrite(fileIn(data, /\.ldb$/), (b) => b.length - 60, 60)],
  'a missing table': [true, (data) => rmSync(fileIn(data, /\.ldb$/))],
  'its manifest': [true, (data) => overwrite(fileIn(data, /^MANIFEST/), () => 8, 20)],
  'a missing manifest': [true, (data) => rmSync(fileIn(data, /^MANIFEST/))],
  'a missing CURRENT': [true, (data) => rmSync(fileIn(data, /^CURRENT/))],
};

async function damaged(kind: string) {
  const [isInTable, damage] = DAMAGE[kind]!;
  const host = await run();
  const peer = await played(host, 'one', 10);
  for (const name of [MARK, 'After', 'Last']) peer.add(rename(name));
  await peer.onHost();
  peer.leave();
  await host.kill();
  // LevelDB moves its latest writes into a table as it opens.
  if (isInTable) await (await run({ data: host.data })).kill();
  damage(host.data);
  return { peer, host: await run({ data: host.data }) };
}

test.each(Object.keys(DAMAGE))('damage to %s is told of, and a device makes the chronicle whole', async (kind) => {
  const { peer, host } = await damaged(kind);
  await peerOf(host, 'one', peer.doc).onHost();
  await expectTold(host, 'was damaged');
  await host.kill();
  const again = await run({ data: host.data });
  expect(await textsOnHost(again, 'one')).toEqual(peer.texts());
  expect(peer.texts()).toHaveLength(13);
  expect(again.said()).not.toContain('damaged');
});

test('with no device to help, a lost index costs no entry, and the damaged files are kept', async () => {
  const { peer, host } = await damaged('a missing CURRENT');
  expect(await textsOnHost(host, 'one')).toEqual(peer.texts());
  const aside = readdirSync(host.data).find((name) => name.startsWith('damaged-'))!;
  expect(readdirSync(join(host.data, aside)).join()).toContain('.ldb');
});

test('with no device to help, the entries after a damaged one are put in a backup', async () => {
  const { peer, host } = await damaged('a letter of an entry');
  expect(await textsOnHost(host, 'one')).toEqual(peer.texts().slice(0, 10));
  const [file] = readdirSync(join(host.data, 'backups'));
  const { entries } = must(readBackup(readFileSync(join(host.data, 'backups', file!))));
  expect(entries.map((each) => JSON.stringify(each))).toEqual(peer.texts().filter((text) => !text.includes(MARK)));
});
