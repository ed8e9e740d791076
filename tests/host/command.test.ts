import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { expect, test, vi } from 'vitest';
import { must } from '@/basics/problem';
import { readOptions } from '@/host/options';
import guardData from '../../scripts/guard-data';
import { temporaryFolder } from '../support/host';
import { newsOf } from '../support/host-peer';
import { played, run, SKEIN } from './built';

test('it prints its address and its folder, which it makes', async () => {
  const host = await run({ data: join(temporaryFolder(), 'new', 'Zoë’s folder') });
  expect(host.said()).toContain(host.url);
  expect(host.said()).toContain(`${host.data} (a new folder)`);
  expect(readdirSync(host.data)).toEqual(['chronicles']);
});

test('the folder is --data, or else SKEIN_DATA, or else the user’s data folder', () => {
  const folderOf = (args: string[], env = {}) => must(readOptions(args, env)).folder;
  expect(folderOf(['--data', 'here'], { SKEIN_DATA: 'there' })).toBe(resolve('here'));
  expect(folderOf([], { SKEIN_DATA: 'there' })).toBe(resolve('there'));
  expect(folderOf([], { SKEIN_DATA: '' })).toBe(envPaths('skein', { suffix: '' }).data);
});

test('a taken port, a bad port or an unknown option is a clear error, and leaves the folder alone', async () => {
  const data = temporaryFolder();
  function refusal(...args: string[]) {
    const options = { encoding: 'utf8', timeout: 20_000 } as const;
    const { status, stderr } = spawnSync(process.execPath, [SKEIN, '--no-open', '--data', data, ...args], options);
    expect(status).toBe(1);
    return stderr;
  }
  expect(refusal('--port', 'abc')).toContain('not "abc"');
  expect(refusal('--colour')).toContain("Unknown option '--colour'");
  expect(refusal('--data', '')).toContain('--data takes the path of a folder');
  const { port } = await run();
  expect(refusal('--port', String(port))).toContain(`Port ${port} is taken`);
  expect(readdirSync(data)).toEqual([]);
});

test('no test can reach the user’s folder: a host that is given none gets a decoy, and that fails the run', async () => {
  const { folder } = must(readOptions([], process.env));
  expect(folder).toContain(join(tmpdir(), 'skein-guard-'));
  await expect(run({ data: join(tmpdir(), 'not-made-by-a-test') })).rejects.toThrow('is not a temporary folder');

  vi.stubEnv('SKEIN_DATA', folder);
  const finish = guardData();
  mkdirSync(process.env.SKEIN_DATA!);
  expect(finish).toThrow('without a --data folder');
  process.exitCode = undefined;
  vi.unstubAllEnvs();
  expect(existsSync(folder)).toBe(false);
});

test('another origin or a foreign Host can neither read nor write', async () => {
  const host = await run();
  await played(host);
  const UPGRADE = {
    connection: 'Upgrade',
    upgrade: 'websocket',
    'sec-websocket-version': '13',
    'sec-websocket-key': btoa('sixteen letters.'),
  };
  async function statusOf(method: string, path: string, headers: Record<string, string>) {
    const asked = request({ host: '127.0.0.1', port: host.port, method, path, headers, agent: false }).end();
    const [response] = await Promise.race([once(asked, 'response'), once(asked, 'upgrade')]);
    response.socket.destroy();
    return response.statusCode;
  }
  const tryAll = async (headers: Record<string, string>) => [
    await statusOf('GET', '/', headers),
    await statusOf('GET', '/lobby', { ...UPGRADE, ...headers }),
    await statusOf('GET', '/chronicles/one', { ...UPGRADE, ...headers }),
    await statusOf('DELETE', '/chronicles/one', headers),
  ];
  const [own, foreign] = [`localhost:${host.port}`, `elsewhere.example:${host.port}`];
  for (const origin of ['null', `http://${foreign}`, 'http://localhost:1', `https://${own}`, `http://${own}.example`]) {
    expect(await tryAll({ host: own, origin })).toEqual([403, 403, 403, 403]);
  }
  expect(await tryAll({ host: foreign })).toEqual([403, 403, 403, 403]);
  for (const origin of [`http://${foreign}`, host.url]) {
    expect(await tryAll({ host: foreign, origin })).toEqual([403, 403, 403, 403]);
  }
  expect(await tryAll({ host: own })).toEqual([200, 403, 403, 403]);
  expect(await statusOf('GET', '/../package.json', { host: own })).toBe(404);
  expect((await newsOf(host)).chronicles).toHaveLength(1);
  expect(await tryAll({ host: own, origin: host.url })).toEqual([200, 101, 101, 204]);
});
