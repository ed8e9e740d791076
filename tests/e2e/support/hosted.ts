// The app as the host serves it, in browsers that share nothing.
import type { BrowserContext, BrowserContextOptions } from '@playwright/test';
import { cleanUp, startHost, temporaryFolder, type RunningHost } from '../../support/host';
import { expect, Skein, test as base } from './skein';
import { status } from './storage';

export const onHost = (skein: Skein) => expect(status(skein)).toHaveText('Saved · On the host');

export async function visit(skein: Skein, { url }: { url: string }, route = 'roster'): Promise<Skein> {
  await skein.page.goto(`${url}/#/${route}`);
  await expect(skein.main).toBeVisible();
  return skein;
}

export const restart = ({ data, port, guestPort }: RunningHost) => startHost({ data, port, guestPort });

export const test = base.extend<{
  host: RunningHost;
  anotherBrowser: (options?: BrowserContextOptions) => Promise<Skein>;
}>({
  // oxlint-disable-next-line no-empty-pattern
  host: async ({}, run) => {
    await run(await startHost({ data: temporaryFolder() }));
    await cleanUp();
  },
  anotherBrowser: async ({ browser }, run) => {
    const [contexts, errors]: [BrowserContext[], Error[]] = [[], []];
    await run(async (options) => {
      contexts.push(await browser.newContext(options));
      const page = await contexts.at(-1)!.newPage();
      return new Skein(page.on('pageerror', (error) => errors.push(error)));
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});
