import { downloadedJson } from './support/files';
import { invitationOf, test, type Guest } from './support/guests';
import { onHost, visit } from './support/hosted';
import { expect, MINUTE, type Skein } from './support/skein';
import { status } from './support/storage';

async function secondsIn(skein: Skein, scene: string): Promise<number> {
  await skein.drawer('Room');
  const [hours, minutes, seconds] = /(\d\d):(\d\d):(\d\d)/.exec(await skein.scene(scene).innerText())!.slice(1);
  return (Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds);
}

/** A face moves on once a second, and the two are not read at one instant. */
const expectSameClock = (one: Skein, other: Skein, scene: string) =>
  expect.poll(async () => Math.abs((await secondsIn(one, scene)) - (await secondsIn(other, scene)))).toBeLessThan(3);

async function enter(phone: Guest, scene: string) {
  await phone.drawer('Room');
  await phone.press(phone.scene(scene));
}

test('an ST scans the code, plays in the cellar, walks out of range, and comes back', async ({
  skein,
  host,
  guest,
}) => {
  const evening = new Date().setUTCHours(19, 0);
  await skein.page.clock.install({ time: evening });
  await visit(skein, host, 'board');
  await skein.newScene('Cellar', 'Paused');
  await skein.addPerson('Ann', 'Sleeper');
  await skein.addPerson('Cy', 'Sleeper');
  await skein.addPerson('Vane');
  await skein.newScene('Hall');

  // The phone's own clock is seven minutes fast.
  const first = ({ page }: Skein) => page.clock.install({ time: evening + 7 * MINUTE });
  const phone = await guest('Bo', { delay: 20, first });
  expect(await phone.page.evaluate(() => [isSecureContext, location.hash])).toEqual([false, '#/board']);
  await expectSameClock(skein, phone, 'Hall');
  await enter(phone, 'Cellar');
  await expect(skein.scene('Cellar')).toContainText('Bo');
  await expect(skein.scene('Hall')).toHaveAttribute('aria-pressed', 'true');
  await expect(phone.scene('Hall')).toContainText('Head ST');

  await phone.startUnraveling('Ghost fire', 9);
  await expect(skein.due).toHaveText([/Ann vs Ghost fire[^]*Cellar/, /Cy vs Ghost fire[^]*Cellar/]);
  await phone.drawer('Due');
  await phone.enterTest('Ann', 2);
  await expect(skein.due.filter({ hasText: 'Ann vs' })).toHaveCount(0);
  await onHost(phone);
  await phone.setMode('Live');
  await expect(skein.scene('Cellar')).toContainText('Live');

  phone.wifi.set('silent');
  await expect(skein.scene('Cellar')).toContainText(/Bo\W+out of touch/);
  await expect(invitationOf(skein, 'Bo')).toContainText('Out of touch · Cellar');
  await expect(status(phone).getByRole('img', { name: 'Out of touch' })).toBeVisible();
  await skein.click('Pause all');
  await expect(skein.footer).toContainText('but left Cellar running, out of touch');
  await expect(skein.scene('Hall')).toContainText('Paused');
  await skein.click('Undo');

  // The one thing that both STs do, and differently.
  await skein.enterTest('Cy', 0);
  await phone.drawer('Due');
  await phone.enterTest('Cy', 3);
  await expect(status(phone)).toHaveText('Saved · 1 waiting for the host');

  await phone.go('Board');
  await phone.click('Fight in Cellar');
  await phone.click('Draw and start');
  const cellar = await secondsIn(phone, 'Cellar');
  // Each jump of a fake clock loses a moment, so out of range the Hall is held to the phone's own.
  const hallLessOwn = async () =>
    (await secondsIn(phone, 'Hall')) - (await phone.page.evaluate(() => Date.now() / 1000));
  const [hall, lead] = [await secondsIn(skein, 'Hall'), await hallLessOwn()];
  await phone.go('Board');
  for (let minute = 0; minute < 20; minute += 4) {
    await phone.click('Next fighter');
    await Promise.all([skein.play(4), phone.play(4)]);
  }
  await Promise.all([skein.play(65), phone.sleep(65)]);
  await expect(phone.page.getByRole('region', { name: 'Time away' })).toHaveCount(0);
  await expect.poll(async () => Math.abs((await hallLessOwn()) - lead)).toBeLessThan(2);
  expect((await secondsIn(phone, 'Hall')) - hall).toBeGreaterThan(85 * 60 - 3);
  // Five steps among three fighters are one turn.
  expect(await secondsIn(phone, 'Cellar')).toBe(cellar + 3);

  phone.wifi.set('clear');
  await onHost(phone);
  await expect(skein.scene('Cellar')).toContainText('Turn 2');
  await expect(skein.scene('Cellar')).not.toContainText('out of touch');
  expect(await secondsIn(skein, 'Cellar')).toBe(cellar + 3);
  await expectSameClock(skein, phone, 'Hall');
  await phone.drawer('Due');
  for (const device of [skein, phone]) {
    await expect(device.due.filter({ hasText: 'Clash' })).toHaveText([
      /Clash, from Bo: .*Cy[^]*Came first, from Head ST/,
    ]);
  }

  await phone.go('Settings');
  const [own, theirs] = [await downloadedJson(skein), await downloadedJson(phone)];
  expect(theirs.json.entries).toEqual(own.json.entries);
  expect(own.text).not.toMatch(/time\.(absence|break|jump)/);
  const key = phone.link.slice(-64);
  for (const text of [own.text, theirs.text, phone.wifi.seen()]) expect(text).not.toContain(key);
  expect(phone.wifi.seen()).toContain('?hello=');
  expect(phone.wifi.seen()).not.toMatch(/Ghost fire|Cellar|Head ST/);
});
