// Times a chronicle shared by a laptop and four phones. docs/performance.md gives the method.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../scripts/chromium';
import { restore } from '../tests/e2e/support/files';
import { invite, through } from '../tests/e2e/support/guests';
import { PHONE, Skein } from '../tests/e2e/support/skein';
import { cleanUp, startHost, temporaryFolder } from '../tests/support/host';
import { startRelay } from '../tests/support/relay';
import { makeChronicle } from './chronicle';
import { fitStopwatch, paintedWhen, quantile } from './stopwatch';

const [TAPS, WHILE_AWAY] = [40, 10];
const SECONDS_AWAY = [3, 4.2, 5.4, 6.6, 30];

const text = { type: 'string' } as const;
const options = parseArgs({ options: { entries: text, file: text, seed: text } }).values;
const { entries = '5000', file, seed = Math.floor(Math.random() * 1e6) } = options;
const backup = file ? readFileSync(file, 'utf8') : makeChronicle(Number(entries), Number(seed));

/** The first clock in the header is of the same paused scene on every device, and each Next turn moves it. */
const CLOCK = String.raw`/\d\d:\d\d:\d\d/.exec(document.querySelector('header')?.textContent)?.[0]`;
const ON_HOST = `/On the host/.test(document.querySelector('[role=status]')?.textContent)`;
const clockOf = (page: Page) => page.evaluate<string>(CLOCK);
const rest = (seconds: number) => new Promise((later) => setTimeout(later, seconds * 1000));
const turn = async (skein: Skein) => skein.press(skein.button('Next turn'));

const browser = await chromium.launch(launchOptions());
async function device(size: object): Promise<Skein> {
  const page = await (await browser.newContext(size)).newPage();
  page.setDefaultTimeout(120_000);
  await fitStopwatch(page);
  return new Skein(page);
}

try {
  const host = await startHost({ data: temporaryFolder() });
  const laptop = await device({ viewport: { width: 1366, height: 768 } });
  await laptop.page.goto(`${host.url}/#/settings`);
  await restore(laptop, backup);
  await laptop.main.getByText(/^Restored “/).waitFor();
  await paintedWhen(laptop.page, ON_HOST);

  const [phones, joins] = [[], []] as [(Skein & { wifi: Awaited<ReturnType<typeof startRelay>> })[], number[]];
  for (const name of ['Bo', 'Cy', 'Di', 'Eve']) {
    const [phone, wifi] = [await device(PHONE), await startRelay(host.guestPort, { remembers: false })];
    const link = through(wifi, await invite(laptop, name));
    await rest(2);
    const from = Date.now();
    await phone.page.goto(link, { waitUntil: 'commit' });
    joins.push((await paintedWhen(phone.page, ON_HOST)) - from);
    phones.push(Object.assign(phone, { wifi }));
  }
  await laptop.go('Board');
  await rest(5);

  const [toLaptop, toAny]: [number[], number[]] = [[], []];
  for (let tap = 0; tap < TAPS; tap++) {
    const phone = phones[tap % phones.length]!;
    const before = await clockOf(phone.page);
    const others = [laptop, ...phones.filter((each) => each !== phone)];
    const paints = others.map(({ page }) => paintedWhen(page, `${CLOCK} !== '${before}'`));
    const tapped = phone.page.evaluate<number>(
      `new Promise((done) => addEventListener('click', (event) => done(performance.timeOrigin + event.timeStamp), { capture: true, once: true }))`,
    );
    await rest(0.3);
    await turn(phone);
    const from = await tapped;
    const times = (await Promise.all(paints)).map((painted) => painted - from);
    toLaptop.push(times[0]!);
    toAny.push(...times);
  }

  const returns: number[] = [];
  for (const seconds of SECONDS_AWAY) {
    const phone = phones[0]!;
    phone.wifi.set('silent');
    for (let each = 0; each < WHILE_AWAY; each++) await turn(phone);
    await laptop.go('Roster');
    await laptop.fill('Add by name', `Away for ${seconds} s`);
    await laptop.page.keyboard.press('Enter');
    await laptop.go('Board');
    await rest(seconds);
    const clock = await clockOf(phone.page);
    const merged = Promise.all([paintedWhen(phone.page, ON_HOST), paintedWhen(laptop.page, `${CLOCK} === '${clock}'`)]);
    const from = Date.now();
    phone.wifi.set('clear');
    returns.push(Math.max(...(await merged)) - from);
  }

  const figures = (times: number[], share: number) => `${quantile(times, 0.5)} / ${quantile(times, share)}`;
  console.log(`${JSON.parse(backup).entries.length} entries, five devices. Milliseconds.`);
  console.log(`From a tap to paint on another device, median / p95: ${figures(toAny, 0.95)}`);
  console.log(`The same, on the laptop: ${figures(toLaptop, 0.95)}`);
  console.log(`A first join, median / worst: ${figures(joins, 1)}`);
  console.log(`From back in range to merged, median / worst: ${figures(returns, 1)}`);
} finally {
  await browser.close();
  await cleanUp();
}
