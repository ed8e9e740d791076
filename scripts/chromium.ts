import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { pathOf, type Program } from './programs';

const WINDOWS_ROOTS = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA];

const CHROMIUM: Program = {
  name: 'Chrome or Chromium',
  setting: 'CHROMIUM',
  // The headless shell does the same work in half the time.
  commands: [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
    'chrome.exe',
  ],
  places: [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/opt/google/chrome/chrome',
    ...WINDOWS_ROOTS.flatMap((root) => (root ? [join(root, 'Google', 'Chrome', 'Application', 'chrome.exe')] : [])),
    chromium.executablePath(),
  ],
  packages: ['chromium-headless-shell', 'fonts-liberation'],
  download() {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    execFileSync(process.execPath, [cli, 'install', 'chromium'], { stdio: 'inherit' });
  },
};

/** A name for loopback that a browser does not trust, as it does not trust a laptop's address on the Wi-Fi. */
export const INSECURE_NAME = 'laptop.test';

/** Keeps the browser itself off the network. */
export const launchOptions = () => ({
  executablePath: pathOf(CHROMIUM),
  args: [
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    `--host-resolver-rules=MAP ${INSECURE_NAME} 127.0.0.1`,
  ],
});
