import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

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
  // In a group of its own, so that stopping npx stops the server that it started.
  const child = spawn(command[0]!, [...command.slice(1), '--no-open', '--port', String(port)], { cwd, detached: true });
  try {
    const [said] = await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]);
    const url = `http://localhost:${port}`;
    if (!String(said).includes(url)) throw new Error(`The server did not start: ${said}`);
    await work(url, port);
  } finally {
    if (child.exitCode === null) process.kill(-child.pid!);
  }
}
