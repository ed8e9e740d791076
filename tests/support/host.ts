// Runs the real `skein` command, on loopback and a temporary folder.
import { spawnSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import spawn from 'cross-spawn';
import { closeRelays } from './relay';

const WINDOWS = process.platform === 'win32';
const PREFIX = join(tmpdir(), 'skein-host-');
const folders: string[] = [];
const running = new Set<() => Promise<unknown>>();

export function temporaryFolder(): string {
  folders.push(mkdtempSync(PREFIX));
  return folders.at(-1)!;
}

/** Ends every host and relay that this process started, and removes its folders. */
export async function cleanUp(): Promise<void> {
  closeRelays();
  await Promise.all([...running].map((kill) => kill()));
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

export interface Start extends SpawnOptions {
  data: string;
  port?: number;
  guestPort?: number;
  command?: string[];
}

export async function startHost(start: Start) {
  const {
    data,
    port = await freePort(),
    guestPort = await freePort(),
    command = [process.execPath, 'bin/skein.js'],
    ...options
  } = start;
  if (!resolve(data).startsWith(PREFIX)) throw new Error(`${data} is not a temporary folder.`);
  const args = [...command.slice(1), '--no-open', '--port', String(port), '--data', data];
  args.push('--share-on', `127.0.0.1:${guestPort}`);
  // Elsewhere than on Windows, npx and the host that it starts are a group of their own.
  const child = spawn(command[0]!, args, { ...options, detached: !WINDOWS });
  const ended = once(child, 'close');
  let said = '';

  /** As `kill -9` does. */
  function kill() {
    if (running.delete(kill) && child.exitCode === null) {
      if (WINDOWS) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
      else process.kill(-child.pid!, 'SIGKILL');
    }
    return ended;
  }
  running.add(kill);

  await new Promise((ready, fail) => {
    const hear = (text: Buffer) => (said += String(text)).includes('Chronicles are kept in') && ready(undefined);
    for (const stream of [child.stdout!, child.stderr!]) stream.on('data', hear);
    ended.then(() => fail(new Error(`The host did not start: ${said}`)), fail);
  });
  return { url: `http://localhost:${port}`, port, guestPort, data, pid: child.pid!, kill, said: () => said };
}
export type RunningHost = Awaited<ReturnType<typeof startHost>>;

/** The system lets no file grow past 32 kB or so, which fails a write halfway as a full disk does. */
export const withFileLimit = (command: string[]) => ['sh', '-c', 'ulimit -f 64 && exec "$@"', 'sh', ...command];

/** Root may write anywhere, so under root the host becomes nobody once it has loaded, as it starts to listen. */
const AS_NOBODY = `
  import { Server } from 'node:http';
  const { listen } = Server.prototype;
  Server.prototype.listen = function (...values) {
    if (process.getuid() === 0) process.setuid(65534);
    return listen.apply(this, values);
  };`;

const runningFirst = (code: string, [node, ...rest]: string[]) => [
  node!,
  `--import=data:text/javascript,${encodeURIComponent(code)}`,
  ...rest,
];

export const withoutPrivilege = (command: string[]) => runningFirst(AS_NOBODY, command);

export const minutesLater = (minutes: number, command = [process.execPath, 'bin/skein.js']) =>
  runningFirst(`const { now } = Date; Date.now = () => now() + ${minutes * 60_000};`, command);
