import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium';
import { expect, Skein, test } from './support/skein';
import { addName, namesIn, storedEntries } from './support/storage';

const CRASHES = 10;

test('whatever showed “Saved” is there after the browser is killed, ten times over', async () => {
  test.setTimeout(300_000);
  const profile = await mkdtemp(join(tmpdir(), 'skein-profile-'));
  const shownSaved: string[] = [];
  try {
    for (let crash = 0; crash <= CRASHES; crash++) {
      const context = await chromium.launchPersistentContext(profile, launchOptions());
      try {
        const skein = new Skein(await context.newPage());
        await skein.open('roster');
        const names = namesIn(await storedEntries(skein.page));
        expect(names.filter((name) => name.startsWith('Saved'))).toEqual(shownSaved);
        if (crash === CRASHES) break;

        const session = await context.browser()!.newBrowserCDPSession();
        const { processInfo } = await session.send('SystemInfo.getProcessInfo');
        const browser = processInfo.find(({ type }) => type === 'browser')!;
        for (const name of [`Saved ${crash}a`, `Saved ${crash}b`]) {
          await addName(skein, name);
          await expect(skein.footer).toContainText(new RegExp(`${name}.*Saved$`));
          shownSaved.push(name);
        }
        // Every other crash comes with a write under way, which may be lost but must do no harm.
        if (crash % 2 === 1) await addName(skein, `Unsure ${crash}`);
        const closed = context.waitForEvent('close');
        process.kill(browser.id, 'SIGKILL');
        await closed;
      } finally {
        await context.close();
      }
    }
    expect(shownSaved).toHaveLength(CRASHES * 2);
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});
