import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The headless shell does the same work in half the time. */
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

function usualPlaces(): string[] {
  const windows = [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA];
  return [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/opt/google/chrome/chrome',
    ...windows.flatMap((root) => (root ? [join(root, 'Google', 'Chrome', 'Application', 'chrome.exe')] : [])),
    chromium.executablePath(),
  ];
}

function find(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => COMMANDS.map((name) => join(dir, name)));
  return [...onPath, ...usualPlaces()].find((path) => existsSync(path));
}

function install(): void {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    execFileSync('apt-get', ['update'], options);
    execFileSync(
      'apt-get',
      ['install', '-y', '--no-install-recommends', 'chromium-headless-shell', 'fonts-liberation'],
      options,
    );
  } else {
    const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
    execFileSync(process.execPath, [cli, 'install', 'chromium'], options);
  }
}

/** The path of Chrome or Chromium, installed first if there is none. Throws rather than let browser tests be skipped. */
export function chromiumPath(): string {
  const setting = process.env.CHROMIUM;
  if (setting) {
    if (!existsSync(setting)) throw new Error(`CHROMIUM is set to ${setting}, but there is no such file.`);
    return setting;
  }
  if (!find()) install();
  const path = find();
  if (!path) throw new Error('No Chrome or Chromium was found or could be installed. Set CHROMIUM to its path.');
  return path;
}

/** Keeps the browser itself off the network. */
export const launchOptions = () => ({
  executablePath: chromiumPath(),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
});
