// One short story, told alike in Firefox and WebKit.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { pagesOf } from '../e2e/support/pdf';
import { APP } from '../e2e/support/skein';
import { cleanUp, startHost, temporaryFolder } from '../support/host';
import type { Driver, Size } from './driver';
import { firefox } from './firefox';
import { label, MAIN, role, Storyteller } from './storyteller';
import { webkit } from './webkit';

const LAPTOP = { width: 1366, height: 768 };
/** WebKitGTK's window goes no narrower. */
const PHONE = { width: 450, height: 844 };
const FIRST_RELEASE = 'tests/fixtures/backup-v1';

const DUE = role('listitem', undefined, role('region', 'Due'));
const SCENES = role('group', 'Scenes');
const LAST_ACTION = role('contentinfo');

const test = base.extend<{ arrive: (browser: (size: Size) => Promise<Driver>, size: Size) => Promise<Storyteller> }>({
  // oxlint-disable-next-line no-empty-pattern
  arrive: async ({}, run, info) => {
    const team: Storyteller[] = [];
    await run(async (browser, size) => {
      team.push(new Storyteller(await browser(size)));
      return team.at(-1)!;
    });
    try {
      for (const [index, st] of team.entries()) {
        writeFileSync(info.outputPath(`screen-${index + 1}.png`), await st.driver.screenshot());
        await st.expectNoErrors();
      }
    } finally {
      await Promise.allSettled(team.map(({ driver }) => driver.close()));
      await cleanUp();
    }
  },
});

async function playTheSample(st: Storyteller) {
  await st.press('Load sample night');
  await st.sees(SCENES, /Ballroom 21:27:00/);
  await st.sees(DUE, /Coat-check clerk vs Ghost fire.*Night porter vs Ghost fire/);
  await st.press('1', `${DUE}.slice(0, 1)`);
  await st.sees(DUE, /^Night porter vs Ghost fire/);

  await st.visit('roster', 'Roster');
  await st.fill('Add by name', 'Wren\n');
  await st.sees(LAST_ACTION, 'Wren');
  await st.press(/^Skip 10 minutes/);
  await st.sees(SCENES, /Ballroom 21:37:00/);
  await st.press('Undo');
  await st.sees(SCENES, /Ballroom 21:27:00/);

  await st.reload();
  await st.sees(label('Willpower of Ida Marsh'), /^6$/);
  await st.sees(MAIN, '13 people');
  await st.press('Redo');
  await st.sees(SCENES, /Ballroom 21:37:00/);
  await st.visit('unraveling', 'Unraveling');
  await st.sees(MAIN, '3 against Potency 5');
}

async function restoreTheFirstRelease(st: Storyteller) {
  const { name, entries } = JSON.parse(readFileSync(`${FIRST_RELEASE}.json`, 'utf8'));
  await st.visit('settings', 'Settings');
  await st.upload('Restore backup', `${FIRST_RELEASE}.json`);
  await st.sees(role('navigation'), name);
  await st.reload();
  await st.sees(role('navigation'), name);
  await st.visit('log', 'Log');
  await st.sees(MAIN, `${entries.length.toLocaleString('en')} entries`);
}

async function invite(st: Storyteller, name: string): Promise<string> {
  await st.visit('settings', 'Settings');
  await st.fill('Their name', name);
  await st.press('Invite an ST');
  await st.sees(label('Invite link'), /^http:/);
  return (await st.texts(label('Invite link')))[0]!;
}

const onHost = (st: Storyteller) => st.sees(role('status'), 'On the host');

/** Each sees what the other does, and the guest is still one after a reload. */
async function playTogether(own: Storyteller, guest: Storyteller, name: string) {
  await onHost(guest);
  await guest.visit('roster', 'Roster');
  await guest.fill('Add by name', `${name}\n`);
  await own.visit(`people/${name}`, name);
  await guest.reload();
  await onHost(guest);
  await guest.visit(`people/${name}`, name);
  await own.press('Mark 1 lethal');
  await guest.sees(MAIN, 'Health 6 of 7');
}

for (const [name, browser] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test.describe(name, () => {
    test('plays from the file, and opens the first release’s chronicle', async ({ arrive }) => {
      const st = await arrive(browser, LAPTOP);
      await st.open(APP);
      await playTheSample(st);
      await restoreTheFirstRelease(st);
    });

    test('plays on a host, where guests join by a link and from their own file', async ({ arrive }) => {
      const host = await startHost({ data: temporaryFolder() });
      const own = await arrive(browser, LAPTOP);
      await own.open(host.url);
      await playTheSample(own);
      await onHost(own);

      const phone = await arrive(browser, PHONE);
      const { lanName } = phone.driver;
      await phone.open((await invite(own, 'Pat')).replace('127.0.0.1', lanName ?? '127.0.0.1'));
      expect(await phone.driver.evaluate('isSecureContext')).toBe(!lanName);
      await playTogether(own, phone, 'Bo');

      const laptop = await arrive(browser, LAPTOP);
      await laptop.open(`${APP}#/settings`);
      await laptop.press('Join another ST’s chronicle');
      await laptop.fill('Paste an invitation', `${await invite(own, 'Sam')}\n`);
      await playTogether(own, laptop, 'Cy');

      await restoreTheFirstRelease(own);
      await onHost(own);
    });
  });
}

test('Firefox prints the sample night’s cards', async ({ arrive }, info) => {
  const st = await arrive(firefox, LAPTOP);
  await st.open(APP);
  await st.press('Load sample night');
  await st.sees(SCENES, 'Ballroom');
  for (const [paper, size, numbers] of [
    ['index', [360, 216], [[1], [2], [3], [3], [4], [5]]],
    [
      'letter',
      [792, 612],
      [
        [1, 2, 3, 3],
        [4, 5],
      ],
    ],
  ] as const) {
    await st.visit(`cards?paper=${paper}&copy=st`, 'Spell cards');
    await st.sees(MAIN, paper === 'index' ? '6 cards, one a page' : '6 cards on 2 sheets');
    const file = await st.driver.pdf!();
    writeFileSync(info.outputPath(`${paper}.pdf`), file);
    const pages = await pagesOf(file);
    expect(pages.map((page) => page.size)).toEqual(numbers.map(() => size));
    expect(pages.map(({ text }) => text.match(/(?<=No\.\s*)\d/g)?.map(Number))).toEqual(numbers);
    const words = pages.map(({ text }) => text).join(' ');
    for (const part of [/Fire\s*ward/, /Iron door knocker/, /that rope is tied off/]) expect(words).toMatch(part);
  }
});
