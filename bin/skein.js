#!/usr/bin/env node
// Serves the built app to this computer alone, and opens it in the browser.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { parseArgs } from 'node:util';

const USUAL_PORT = '5180';
const HELP = `Usage: skein [--port N] [--no-open]

Serves Skein at http://localhost:${USUAL_PORT}, to this computer only.

  --port N    Use another port. The browser keeps chronicles by address,
              so those made on one port do not show on another.
  --no-open   Do not open the browser.
  --version   Print the version.
  --help      Print this text.`;

const fileAt = (path) => new URL(`../${path}`, import.meta.url);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  const flag = { type: 'boolean' };
  try {
    return parseArgs({
      options: { port: { type: 'string', default: USUAL_PORT }, 'no-open': flag, help: flag, version: flag },
    }).values;
  } catch (error) {
    return fail(`${error.message}\n\n${HELP}`);
  }
}

function openBrowser(url) {
  const [command, ...rest] = { darwin: ['open'], win32: ['cmd', '/c', 'start', ''] }[process.platform] ?? ['xdg-open'];
  spawn(command, [...rest, url], { stdio: 'ignore', detached: true })
    .on('error', () => console.log('Open that address in your browser.'))
    .unref();
}

function serve(options) {
  const port = Number(options.port);
  if (!/^\d+$/.test(options.port) || port < 1 || port > 65_535)
    fail(`--port takes a number from 1 to 65535, not "${options.port}".`);
  if (!existsSync(fileAt('dist/index.html'))) fail('Skein is not built. Run "npm run build" first.');
  const page = readFileSync(fileAt('dist/index.html'));
  const url = `http://localhost:${port}`;

  createServer((request, response) => {
    if (!['/', '/index.html'].includes(request.url.split('?')[0])) return response.writeHead(404).end('Not found');
    return response
      .writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' })
      .end(page);
  })
    .on('error', (error) =>
      fail(
        error.code === 'EADDRINUSE'
          ? `Port ${port} is taken. If Skein is already running, open ${url}. Otherwise stop the program that has the port: your chronicles are kept under this address, and would not show on another.`
          : `Skein cannot use port ${port}: ${error.message}`,
      ),
    )
    .listen(port, '127.0.0.1', () => {
      console.log(`Skein is at ${url} (Ctrl-C stops it).`);
      if (!options['no-open']) openBrowser(url);
    });
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version) console.log(JSON.parse(readFileSync(fileAt('package.json'), 'utf8')).version);
else serve(options);
