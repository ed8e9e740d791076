import { seeded } from '@/basics/random';
import { textsOnHost } from '../support/host-peer';
import { test, type Guest } from './support/guests';
import { onHost, restart, visit } from './support/hosted';
import { expect, type Skein } from './support/skein';
import { storage, storedEntries } from './support/storage';

const ROOMS = ['Ballroom', 'Alley'];
const STEPS = 100;

test('five devices in random play, through cuts, reloads and kills of the host, end the same', async ({
  skein,
  host,
  guest,
}) => {
  test.slow();
  const random = seeded(Number(process.env.SEED ?? 17));
  const pick = <T>(all: readonly T[]) => all[random(0, all.length - 1)]!;
  await visit(skein, host, 'board');
  await skein.loadSample();
  await skein.click('Resume');
  const phones: Guest[] = [];
  for (const name of ['Bo', 'Cy', 'Di', 'Eve']) phones.push(await guest(name, { delay: 15 * phones.length }));
  const devices = [skein, ...phones];
  const chronicle = (await storage(phones[0]!.page)).chronicles[0]!.id;
  const logOf = ({ page }: Skein) => storedEntries(page, chronicle);
  for (const device of devices) await device.go('Board');

  /** Presses as the page stands at that instant, since another device may take a button away at any time. */
  const pressOne = (device: Skein, selector: string, name: RegExp) =>
    device.page
      .locator(selector)
      .filter({ hasText: name })
      .evaluateAll((all: HTMLElement[], place) => all[place % all.length]?.click(), random(0, 99));
  const notes: string[] = [];
  async function note(device: Skein) {
    notes.push(`Note number ${notes.length}.`);
    await device.press(device.button('Note'));
    await device.page.keyboard.insertText(notes.at(-1)!);
    await device.page.keyboard.press('Enter');
    await expect(device.footer).toContainText(notes.at(-1)!);
  }
  const moves: ((device: Skein) => Promise<unknown>)[] = [
    note,
    (device) => pressOne(device, 'button', /^Next turn/),
    (device) => pressOne(device, 'button', /^Undo/),
    (device) => pressOne(device, '[aria-label=Due] li button', /^\d$|^Draw|^Told/),
    (device) => pressOne(device, '[aria-label=Due] li button', /^\d$|^Draw|^Told/),
    async (device) => {
      await device.drawer('Room');
      await device.press(device.scene(pick(ROOMS)));
      await pressOne(device, 'button', /^Skip 10 minutes/);
    },
  ];

  const everStored = new Set<string>();
  const troubles = { cuts: 0, reloads: 0, kills: 0 };
  let running: typeof host | undefined = host;
  for (let step = 0; step < STEPS; step++) {
    const device = pick(devices);
    await pick(moves)(device);
    await device.saved();
    for (const { id } of await logOf(device)) everStored.add(id);
    const [fate, phone] = [random(0, 19), pick(phones)];
    if (fate < 5) {
      const weather = pick(['clear', 'clear', 'cut', 'silent'] as const);
      troubles.cuts += Number(weather !== 'clear');
      phone.wifi.set(weather);
    } else if (fate < 7) {
      troubles.reloads += 1;
      await phone.saved();
      await phone.page.goto('about:blank');
      await phone.page.goto(phone.link);
      await phone.saved();
    } else if (fate < 9) {
      troubles.kills += Number(!!running);
      await running?.kill();
      running = running ? undefined : await restart(host);
      if (running) await skein.reload();
    }
  }
  expect(Math.min(...Object.values(troubles))).toBeGreaterThan(2);

  running ??= await restart(host);
  for (const phone of phones) phone.wifi.set('clear');
  for (const device of devices) await onHost(device);
  await skein.click('End night');
  await onHost(skein);
  const log = await logOf(skein);
  for (const phone of phones) await expect.poll(() => logOf(phone)).toEqual(log);
  const onDisk = (await textsOnHost(running, chronicle)).map((text): string => JSON.parse(text).id);
  const ids = log.map((entry) => entry.id);
  expect([...everStored].filter((each) => !ids.includes(each))).toEqual([]);
  expect(onDisk.toSorted()).toEqual(ids.toSorted());
  expect(notes.filter((each) => !JSON.stringify(log).includes(each))).toEqual([]);
  expect(new Set(log.flatMap(({ device }) => device ?? [])).size).toBe(5);

  // One game, and not only one log: every Board and Due reads the same, at one size and in one room.
  const screens = [];
  for (const device of devices) {
    await device.page.setViewportSize({ width: 1366, height: 768 });
    await device.scene('Ballroom').click();
    await device.go('Board');
    screens.push([await device.main.innerText(), (await device.due.allInnerTexts()).toSorted()]);
  }
  expect(screens[0]![1]).toContainEqual(expect.stringContaining('Clash'));
  for (const screen of screens) expect(screen).toEqual(screens[0]);
});
