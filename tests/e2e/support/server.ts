import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import spawn from 'cross-spawn';

const WINDOWS = process.platform === 'win32';

/** Stopping npx must stop the server that it started. Elsewhere than on Windows, they are a group of their own. */
function stopWithChildren(pid: number): void {
  if (WINDOWS) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else process.kill(-pid);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Runs the `skein` command on a free port for as long as `work` takes. */
export async function serving(command: string[], cwd: string, work: (url: string, port: number) => Promise<void>) {
  const port = await freePort();
  const child = spawn(command[0]!, [...command.slice(1), '--no-open', '--port', String(port)], {
    cwd,
    detached: !WINDOWS,
  });
  try {
    const [said] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    const url = `http://localhost:${port}`;
    if (!String(said).includes(url)) throw new Error(`The server did not start: ${said}`);
    await work(url, port);
  } finally {
    if (child.exitCode === null) stopWithChildren(child.pid!);
  }
}
