// WebKitGTK has no headless mode, so it gets a display of its own, and is driven by plain WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { freePort, temporaryFolder } from '../support/host';
import type { Driver, Size } from './driver';
import { webkitDriverPath, xvfbRunPath } from './programs';

const ENTER = '\uE007';
const PATIENCE = 45_000;

async function startDriver() {
  const [port, home] = [await freePort(), temporaryFolder()];
  const display = ['--auto-servernum', '--server-args=-screen 0 1600x1200x24 -nolisten tcp'];
  const child = spawn(xvfbRunPath(), [...display, webkitDriverPath(), '--host=127.0.0.1', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home, TMPDIR: home, NO_AT_BRIDGE: '1' },
  });
  const ended = once(child, 'exit');

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  /** The display, the driver and the browser are one process group. */
  function stop() {
    if (child.exitCode === null) process.kill(-child.pid!);
    return ended;
  }
  return { send, stop };
}

export async function webkit(size: Size): Promise<Driver> {
  const { send, stop } = await startDriver();
  let session = '';
  const post = (path: string, body = {}) => send('POST', `${session}/${path}`, body);
  const evaluate = (expression: string) => post('execute/sync', { script: `return ${expression}`, args: [] });
  const act = (source: object) => post('actions', { actions: [source] });

  try {
    await expect(() => send('GET', '/status'), 'WebKit’s driver starts').toPass({ timeout: PATIENCE });
    session = `/session/${(await send('POST', '/session', { capabilities: {} })).sessionId}`;
    const toolbar = await evaluate('outerHeight - innerHeight');
    await post('window/rect', { width: size.width, height: size.height + toolbar });
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate,
    click: (x, y) =>
      act({
        type: 'pointer',
        id: 'mouse',
        actions: [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    type: (text) =>
      act({
        type: 'key',
        id: 'keys',
        actions: Array.from(text.replaceAll('\n', ENTER)).flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      }),
    upload: async (input, path) =>
      post(`element/${String(Object.values(await evaluate(input))[0])}/value`, { text: path }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}
