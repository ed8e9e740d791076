// One build of Skein, open in a browser profile of its own.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type CDPSession } from '@playwright/test';
import { launchOptions } from '../scripts/chromium';
import { Skein } from '../tests/e2e/support/skein';
import { fitStopwatch } from './stopwatch';

const LAPTOP = { viewport: { width: 1366, height: 768 } };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PHONE_SLOWER = 4;

export class Build extends Skein {
  private constructor(
    page: Skein['page'],
    readonly browser: CDPSession,
    private readonly file: string,
  ) {
    super(page);
  }

  /** Opens a copy of a built page, which it keeps under `scratch`. */
  static async open(built: string, scratch: string, isPhone: boolean): Promise<Build> {
    const folder = mkdtempSync(join(scratch, 'build-'));
    const file = join(folder, 'skein.html');
    writeFileSync(file, readFileSync(built));
    // A profile on disk, since a private window keeps IndexedDB in memory.
    const context = await chromium.launchPersistentContext(join(folder, 'profile'), {
      ...launchOptions(),
      ...(isPhone ? PHONE : LAPTOP),
    });
    const page = context.pages()[0]!;
    const build = new Build(page, await context.newCDPSession(page), file);
    page.setDefaultTimeout(15_000);
    await fitStopwatch(page);
    await page.goto(`${pathToFileURL(file).href}#/settings`);
    await build.browser.send('Performance.enable', { timeDomain: 'threadTicks' });
    await page.evaluate('opened');
    return build;
  }

  /** Whether these words are anywhere in its program. */
  has(words: string): boolean {
    return readFileSync(this.file, 'utf8').includes(words);
  }

  /** Changes its program, as an update does. */
  update(): void {
    writeFileSync(this.file, readFileSync(this.file, 'utf8').replace('</script>', '\n;</script>'));
  }

  /** Looks often, and by no role, since finding one takes the page longer than most actions do. A page to print has no status. */
  override async saved() {
    await this.page.waitForFunction(
      `/^Saved/.test(document.querySelector('[role=status]')?.textContent ?? 'Saved')`,
      null,
      {
        polling: 20,
        timeout: 60_000,
      },
    );
  }

  /** Does some work at its device's speed. Getting a round ready need not be slow too. */
  async atItsSpeed<T>(work: () => Promise<T>): Promise<T> {
    if (!this.onPhone) return work();
    await this.browser.send('Emulation.setCPUThrottlingRate', { rate: PHONE_SLOWER });
    return work().finally(() => this.browser.send('Emulation.setCPUThrottlingRate', { rate: 1 }));
  }

  /** Chromium's figures. Those of time are the main thread's own, in seconds. */
  async metrics(): Promise<Record<string, number>> {
    const { metrics } = await this.browser.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }

  /** Writes a CPU profile of some work. */
  async profiled<T>(file: string, work: () => Promise<T>): Promise<T> {
    await this.browser.send('Profiler.enable');
    await this.browser.send('Profiler.setSamplingInterval', { interval: 300 });
    await this.browser.send('Profiler.start');
    return work().finally(async () =>
      writeFileSync(file, JSON.stringify((await this.browser.send('Profiler.stop')).profile)),
    );
  }
}
