// Times the built app in Chromium. docs/performance.md gives the options and the method.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { IN_PLAY } from './actions';
import { Build } from './build';
import { makeChronicle, sizeFor } from './chronicle';
import { longJobs, merging, OPENINGS, restoring } from './long-jobs';
import { quantile } from './stopwatch';
import { HALL, MAGE, type Timed } from './timed';

const ROUNDS_OF_LONG_JOBS = 3;
const IDLE_SECONDS = 20;
const WORK = { script: 'ScriptDuration', style: 'RecalcStyleDuration', layout: 'LayoutDuration', all: 'TaskDuration' };

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Math.floor(Math.random() * 1e6)) },
    entries: { type: 'string', default: '5000' },
    file: { type: 'string' },
    rounds: { type: 'string', default: '20' },
    only: { type: 'string', default: '' },
    against: { type: 'string' },
    phone: { type: 'boolean', default: false },
    work: { type: 'boolean', default: false },
    profile: { type: 'string' },
  },
});
const wanted = (name: string) => new RegExp(options.only, 'i').test(name);
const report = (name: string, figures: string[]) => console.log(`| ${name} | ${figures.join(' | ')} |`);

interface Round {
  time: number;
  /** Milliseconds of the main thread's own time, in the order of `WORK`. */
  work: number[];
}

async function play(build: Build, timed: Timed, round: number): Promise<Round> {
  const run = await timed.round(build, round);
  const before = await build.metrics();
  const time = await build.atItsSpeed(run);
  const after = await build.metrics();
  await build.saved();
  // A reload starts the figures afresh.
  const since = (name: string) => (after.NavigationStart === before.NavigationStart ? before[name]! : 0);
  return { time, work: Object.values(WORK).map((name) => 1000 * (after[name]! - since(name))) };
}

function inFigures(rounds: Round[]): string {
  const times = rounds.map(({ time }) => time);
  const figures = (rounds.length >= 10 ? [0.5, 0.95] : [0.5]).map((share) => quantile(times, share)).join(' / ');
  const work = Object.keys(WORK).map(
    (part, place) =>
      `${part} ${quantile(
        rounds.map((each) => each.work[place]!),
        0.5,
      )}`,
  );
  return options.work ? `${figures} (${work.join(', ')})` : figures;
}

/** The builds take turns, so that a busy moment slows both. A measure that fails does not cost the rest. */
async function measure(timed: Timed, count: number): Promise<void> {
  const able = builds.filter((build) => build === builds[0] || build.has(timed.needs ?? ''));
  const rounds = able.map((): Round[] => []);
  try {
    for (const build of able) await timed.setUp?.(build);
    const playAll = async () => {
      for (let round = 0; round < count; round++) {
        for (const [place, build] of able.entries()) rounds[place]!.push(await play(build, timed, round));
      }
    };
    const profile = options.profile && join(options.profile, `${timed.name.replace(/\W+/g, '-')}.cpuprofile`);
    await (profile ? builds[0]!.profiled(profile, playAll) : playAll());
    report(
      timed.name,
      builds.map((_, place) => (rounds[place] ? inFigures(rounds[place]) : '')),
    );
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
    report(
      timed.name,
      builds.map(() => 'failed'),
    );
  }
}

async function measureAll(all: Timed[], count: number): Promise<void> {
  for (const timed of all) if (wanted(timed.name)) await measure(timed, count);
}

async function busyShare(build: Build): Promise<string> {
  await build.visit('board');
  await build.click('Resume');
  await build.setMode('Live');
  await build.page.evaluate('settled()');
  const before = await build.metrics();
  await build.page.waitForTimeout(IDLE_SECONDS * 1000);
  const busy = ((await build.metrics()).TaskDuration! - before.TaskDuration!) / IDLE_SECONDS;
  await build.click('Pause all');
  return `${(100 * busy).toFixed(2)}%`;
}

async function heap(build: Build): Promise<string> {
  await build.visit('board');
  await build.browser.send('HeapProfiler.collectGarbage');
  return `${((await build.metrics()).JSHeapUsedSize! / 1e6).toFixed(0)} MB`;
}

const scratch = mkdtempSync(join(tmpdir(), 'skein-bench-'));
const file = options.file ?? join(scratch, 'chronicle.json');
if (!options.file) writeFileSync(file, makeChronicle(Number(options.entries), Number(options.seed)));
if (options.profile) mkdirSync(options.profile, { recursive: true });
const entries: number = JSON.parse(readFileSync(file, 'utf8')).entries.length;
const pages = ['dist/index.html', ...(options.against ? [options.against] : [])];
const builds = await Promise.all(pages.map((page) => Build.open(page, scratch, options.phone)));

try {
  const browser = `Chromium ${builds[0]!.page.context().browser()?.version()}${options.phone ? ' as a phone' : ''}`;
  console.log(
    `${entries} entries (${options.file ?? `seed ${options.seed}`}), in ${browser}, on ${cpus().length} × ${cpus()[0]?.model}.\n`,
  );
  report('Milliseconds: median / p95', pages);
  report(
    '---',
    pages.map(() => '---'),
  );
  await measure(restoring(file), 1);
  await measureAll(OPENINGS, ROUNDS_OF_LONG_JOBS);

  for (const build of builds) {
    await build.newScene(HALL, 'Turns');
    await build.addPerson(MAGE, 'Mage');
    if (build.onPhone) await build.main.getByText('A crowd of Sleepers').tap();
    await build.click('Add 6 Sleepers');
  }
  await measureAll(IN_PLAY, Number(options.rounds));
  if (!options.phone) {
    for (const [name, figure] of [
      ['Main thread busy with clocks Live', busyShare],
      ['JS heap', heap],
    ] as const) {
      if (wanted(name)) report(name, await Promise.all(builds.map(figure)));
    }
    await measureAll(longJobs(sizeFor(entries)), ROUNDS_OF_LONG_JOBS);
    await measureAll(merging(file, join(scratch, 'fork.json'), Number(options.seed)), 1);
  }
} finally {
  for (const build of builds) await build.page.context().close();
  rmSync(scratch, { recursive: true });
}
