// Times the built app in Chromium. docs/performance.md gives the options and the method.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type CDPSession } from '@playwright/test';
import { launchOptions } from '../scripts/chromium';
import { Skein } from '../tests/e2e/support/skein';
import { IN_PLAY, longJobs, MAGE, type Timed } from './actions';
import { makeChronicle, makeForks, MERGED, sizeFor } from './chronicle';
import { fitStopwatch, inputToPaint, timeOpening } from './stopwatch';

const ROUNDS_IN_PLAY = 40;
const ROUNDS_OF_LONG_JOBS = 5;
const IDLE_SECONDS = 20;

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Math.floor(Math.random() * 1e6)) },
    entries: { type: 'string', multiple: true, default: ['5000', '50000'] },
    only: { type: 'string', default: '' },
    /** A chronicle that `make-chronicle` wrote, in place of a new one. */
    file: { type: 'string' },
    /** A folder for a CPU profile of each measure. */
    profile: { type: 'string' },
  },
});
const wanted = (name: string) => new RegExp(options.only, 'i').test(name);
const results = new Map<string, string[]>();

function report(name: string, figure: string) {
  results.set(name, [...(results.get(name) ?? []), figure]);
  console.error(`${name}: ${figure}`);
}

/** One measure that cannot be taken reads NaN and fails the run, but does not cost the rest. */
function failed(error: Error): number[] {
  console.error(error.message);
  process.exitCode = 1;
  return [NaN];
}

const quantile = (times: number[], share: number) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1]!);

async function rounds(count: number, time: (round: number) => Promise<number>): Promise<number[]> {
  const times: number[] = [];
  for (let round = 0; round < count; round++) times.push(await time(round));
  return times;
}

async function profiled<T>(browser: CDPSession, name: string, work: () => Promise<T>): Promise<T> {
  if (!options.profile) return work();
  await browser.send('Profiler.enable').then(() => browser.send('Profiler.start'));
  const result = await work();
  mkdirSync(options.profile, { recursive: true });
  const { profile } = await browser.send('Profiler.stop');
  writeFileSync(join(options.profile, `${name.replace(/\W+/g, '-')}.cpuprofile`), JSON.stringify(profile));
  return result;
}

async function measure(skein: Skein, browser: CDPSession, timed: Timed, count: number): Promise<number[]> {
  await timed.setUp?.(skein);
  return profiled(browser, timed.name, () =>
    rounds(count, async (round) => {
      const time = await inputToPaint(skein.page, await timed.round(skein, round));
      await skein.page.getByRole('status').filter({ hasText: 'Saving' }).waitFor({ state: 'hidden' });
      return time;
    }),
  );
}

/** Each round merges into a fresh restore, so that it meets none of the last round's clashes. */
async function benchMerging(skein: Skein, browser: CDPSession, file: string, forkFile: string) {
  const [toOffer, toMerge]: [number[], number[]] = [[], []];
  const { page } = skein;
  for (const fork of makeForks(readFileSync(file, 'utf8'), ROUNDS_OF_LONG_JOBS, Number(options.seed))) {
    writeFileSync(forkFile, fork);
    await skein.visit('settings');
    await inputToPaint(page, () => page.getByLabel('Restore backup').setInputFiles(file));
    await skein.saved();
    await profiled(browser, 'Merging', async () => {
      toOffer.push(await inputToPaint(page, () => page.getByLabel('Merge backup').setInputFiles(forkFile)));
      toMerge.push(await inputToPaint(page, () => skein.button(`Merge ${MERGED} entries`).click()));
    });
    await skein.saved();
  }
  report(`Merging ${MERGED} hour-old entries: file to offer, median`, `${quantile(toOffer, 0.5)} ms`);
  report(`Merging ${MERGED} hour-old entries: offer to merged, median`, `${quantile(toMerge, 0.5)} ms`);
}

async function metric(browser: CDPSession, name: string): Promise<number> {
  const { metrics } = await browser.send('Performance.getMetrics');
  return metrics.find((each) => each.name === name)!.value;
}

async function benchChronicle(entries: number) {
  const scratch = mkdtempSync(join(tmpdir(), 'skein-bench-'));
  const file = options.file ?? join(scratch, 'chronicle.json');
  if (!existsSync(file)) writeFileSync(file, makeChronicle(entries, Number(options.seed)));
  // A profile on disk, since a private window keeps IndexedDB in memory.
  const context = await chromium.launchPersistentContext(join(scratch, 'profile'), {
    ...launchOptions(),
    viewport: { width: 1366, height: 768 },
  });
  const page = context.pages()[0]!;
  const skein = new Skein(page);
  const browser = await context.newCDPSession(page);
  page.setDefaultTimeout(10_000);
  await fitStopwatch(page);
  await skein.open('settings');

  const restore = () => page.getByLabel('Restore backup').setInputFiles(file);
  report('Restoring a backup', `${Math.round(await inputToPaint(page, restore))} ms`);
  await skein.saved();
  await skein.go('Board');
  if (wanted('Opening')) {
    const times = await profiled(browser, 'Opening', () => rounds(7, () => timeOpening(page)));
    report('Opening, median', `${quantile(times, 0.5)} ms`);
  }

  await skein.newScene('Bench hall', 'Turns');
  await skein.addPerson(MAGE);
  await skein.click('Add 6 Sleepers');
  for (const timed of IN_PLAY.filter(({ name }) => wanted(name))) {
    const times = await measure(skein, browser, timed, ROUNDS_IN_PLAY).catch(failed);
    report(`${timed.name}, median / p95`, `${quantile(times, 0.5)} / ${quantile(times, 0.95)} ms`);
  }

  await skein.go('Board');
  await browser.send('Performance.enable');
  await browser.send('HeapProfiler.collectGarbage');
  report('JS heap after that play', `${((await metric(browser, 'JSHeapUsedSize')) / 1e6).toFixed(0)} MB`);
  if (wanted('Main thread')) {
    await skein.click('Resume');
    await skein.setMode('Live');
    // The browser spends some seconds collecting garbage after a burst of play.
    await page.waitForTimeout(IDLE_SECONDS * 1000);
    const before = await metric(browser, 'TaskDuration');
    await page.waitForTimeout(IDLE_SECONDS * 1000);
    const busy = ((await metric(browser, 'TaskDuration')) - before) / IDLE_SECONDS;
    report('Main thread busy, Board with Live clocks', `${(100 * busy).toFixed(2)}%`);
    await skein.click('Pause all');
  }

  for (const timed of longJobs(sizeFor(entries)).filter(({ name }) => wanted(name))) {
    report(
      `${timed.name}, median`,
      `${quantile(await measure(skein, browser, timed, ROUNDS_OF_LONG_JOBS).catch(failed), 0.5)} ms`,
    );
  }
  if (wanted('Merging')) await benchMerging(skein, browser, file, join(scratch, 'fork.json'));
  console.error(`Chromium ${context.browser()?.version()}`);
  await context.close();
  rmSync(scratch, { recursive: true });
}

for (const entries of options.entries) await benchChronicle(Number(entries));

console.log(`\nSeed ${options.seed}, on ${cpus().length} × ${cpus()[0]?.model}.`);
console.log(`| Measure | ${options.entries.map((count) => `${count} entries`).join(' | ')} |`);
console.log(`|---|${options.entries.map(() => '---|').join('')}`);
for (const [name, figures] of results) console.log(`| ${name} | ${figures.join(' | ')} |`);
