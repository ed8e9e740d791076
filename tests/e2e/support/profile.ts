// A browser whose storage is on the disk, and outlasts it.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../../scripts/chromium';
import { Skein } from './skein';

type Launch = (use: (skein: Skein) => Promise<unknown>) => Promise<void>;

/** Each `launch` runs a new browser on the same temporary profile. */
export async function withProfile(work: (launch: Launch) => Promise<void>): Promise<void> {
  const profile = await mkdtemp(join(tmpdir(), 'skein-profile-'));
  try {
    await work(async (use) => {
      const context = await chromium.launchPersistentContext(profile, launchOptions());
      try {
        await use(new Skein(await context.newPage()));
      } finally {
        await context.close();
      }
    });
  } finally {
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Finds the page's browser, and gives the function that kills it. */
export async function killer(page: Page): Promise<() => Promise<unknown>> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  return () => {
    const closed = page.context().waitForEvent('close');
    process.kill(processInfo.find(({ type }) => type === 'browser')!.id, 'SIGKILL');
    return closed;
  };
}
