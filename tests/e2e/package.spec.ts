import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { onHost } from './support/hosted';
import { serving } from './support/server';
import { expect, test } from './support/skein';

function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawn.sync(command, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed: ${stderr}`);
  return stdout.trim();
}

/** A new git repository of the project's files as they now are, with nothing installed or built. */
function cleanCopy(folder: string): void {
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').split('\n');
  for (const file of files.filter((each) => existsSync(each))) cpSync(file, join(folder, file));
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Copy');
}

const SOURCES = {
  tarball(copy: string) {
    run(copy, 'npm', 'ci', '--prefer-offline', '--ignore-scripts');
    run(copy, 'npm', 'pack');
    return join(
      copy,
      readdirSync(copy).find((name) => name.endsWith('.tgz'))!,
    );
  },
  'git URL': (copy: string) => `git+${pathToFileURL(copy).href}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from a ${name}, npx skein serves the app and keeps its chronicle`, async ({ skein, page }) => {
    test.slow();
    const scratch = mkdtempSync(join(tmpdir(), 'skein-package-'));
    const [copy, home] = [join(scratch, 'copy'), join(scratch, 'home')];
    cleanCopy(copy);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    run(home, 'npm', 'install', '--prefer-offline', '--allow-git=root', source(copy));
    rmSync(copy, { recursive: true });

    const installed = readdirSync(join(home, 'node_modules'));
    const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(installed).toEqual(expect.arrayContaining(Object.keys(dependencies)));
    expect(Object.keys(devDependencies).filter((each) => existsSync(join(home, 'node_modules', each)))).toEqual([]);
    expect(run(home, 'npx', 'skein', '--version')).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
    expect(run(home, 'npx', 'skein', '--help')).toContain('--no-open');
    await serving(['npx', 'skein'], home, async (url) => {
      await page.goto(url);
      await skein.loadSample();
      await onHost(skein);
    });
    rmSync(scratch, { recursive: true });
  });
}

test('the built file works from a sub-folder of a static host, and asks for nothing else', async ({ skein, page }) => {
  const built = readFileSync('dist/index.html');
  const host = createServer((_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(built));
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(host.address() as AddressInfo).port}/club/tools/skein/`;
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));

  await page.goto(url);
  await skein.loadSample();
  for (const link of await page.getByRole('navigation').getByRole('link').all()) await skein.go(await link.innerText());
  expect(requests).toEqual([url]);
  await skein.reload();
  await expect(skein.scene('Ballroom')).toBeVisible();
  host.close().closeAllConnections();
});
