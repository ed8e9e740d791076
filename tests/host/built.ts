// Builds the command from today's source into a package of its own, so that no test rests on an earlier build.
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createBuilder } from 'vite';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { cleanUp, startHost, temporaryFolder, type Start } from '../support/host';
import { leaveAll, peerOf } from '../support/host-peer';

const root = mkdtempSync(join(tmpdir(), 'skein-built-'));
export const SKEIN = join(root, 'bin/skein.js');

beforeAll(async () => {
  cpSync('index.html', join(root, 'dist/index.html'));
  cpSync('package.json', join(root, 'package.json'));
  symlinkSync(realpathSync('node_modules'), join(root, 'node_modules'), 'junction');
  const environments = { host: { build: { outDir: join(root, 'bin') } } };
  const builder = await createBuilder({ logLevel: 'error', environments });
  await builder.build(builder.environments.host!);
}, 60_000);
afterEach(() => (leaveAll(), cleanUp()));
afterAll(() => rmSync(root, { recursive: true }));

export const run = (start: Partial<Start> = {}) =>
  startHost({ data: start.data ?? temporaryFolder(), command: [process.execPath, SKEIN], ...start });

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 20_000 });

const AT = Date.parse('2027-01-09T12:00Z');
let made = 0;
export const entry = (type: string, data = {}, at = ++made) => ({ id: `e${++made}`, at: AT + at, type, data });
export const begin = () => entry('chronicle.begin', { name: 'Ashgrove', origin: 0 }, 0);
export const rename = (name = `Name ${made}`, at?: number) => entry('chronicle.rename', { name }, at);

/** A device that has sent a chronicle of `length` entries, one at a time. */
export async function played(host: { url: string }, id = 'one', length = 3) {
  const peer = peerOf(host, id);
  peer.add(begin());
  await peer.onHost();
  while (peer.texts().length < length) peer.add(rename());
  await peer.onHost();
  return peer;
}
