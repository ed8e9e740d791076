import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { VERSION } from '@/store/version';
import { minutesLater, startHost, temporaryFolder } from '../support/host';
import { startRelay } from '../support/relay';
import { expectAccessible } from './support/axe';
import { downloaded, offerToMerge } from './support/files';
import { invitationOf, invite, test, through } from './support/guests';
import { onHost, visit } from './support/hosted';
import { APP, expect, PHONE, type Skein } from './support/skein';
import { addName, banner, expectRoster, status } from './support/storage';

const alert = ({ page }: Skein) => page.getByRole('alert');

async function add(skein: Skein, name: string) {
  await skein.go('Roster');
  await addName(skein, name);
  await skein.saved();
}

async function paste(skein: Skein, link: string) {
  await skein.fill('Paste an invitation', link);
  await skein.press(skein.button('Join'));
}

test.beforeEach(({ skein, host }) => visit(skein, host));

test('a used, wrong, cut, withdrawn or lapsed link says so, and a good one still joins', async ({
  skein,
  host,
  guest,
  anotherBrowser,
}) => {
  const bo = await guest('Bo');
  const [withdrawn, lapsed] = [await invite(skein, 'Cy'), await invite(skein, 'Di')];
  await expectAccessible(skein.page);
  await skein.click('Withdraw', invitationOf(skein, 'Cy'));
  await host.kill();
  await startHost({ data: host.data, port: host.port, guestPort: host.guestPort, command: minutesLater(61) });
  await expect(invitationOf(skein, 'Di')).toContainText('Lapsed');

  const other = await anotherBrowser(PHONE);
  const wrong = bo.link.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
  const links = {
    'already been used': bo.link,
    'the link is wrong': wrong,
    'cut short': bo.link.slice(0, -9),
    'been withdrawn': withdrawn,
    'has lapsed': lapsed,
  };
  for (const [cause, link] of Object.entries(links)) {
    await other.page.goto(link);
    await expect(alert(other)).toContainText(cause);
    expect(other.page.url()).not.toContain('join');
  }
  await expectAccessible(other.page);

  // Nor does a wrong link unseat the good one that a device has.
  await bo.page.goto(wrong);
  await bo.click(/^Back to/);
  await paste(other, await invite(skein, 'Eve'));
  await onHost(other);
  await add(bo, 'Ann');
  await skein.go('Roster');
  await expectRoster(skein, ['Ann']);
  await expect(other.main).toContainText('Ann');
});

test('a withdrawn device says so and gives a backup for Merge, and a new invitation sends what waited', async ({
  skein,
  guest,
}) => {
  const bo = await guest('Bo');
  await skein.click('Withdraw');
  await expect(banner(bo)).toContainText('This invitation has been withdrawn.');
  await add(bo, 'Ann');
  await bo.reload();
  await expect(banner(bo)).toContainText('The host lacks 1 entry');
  await expectAccessible(bo.page, { within: 'header' });
  await offerToMerge(skein, (await downloaded(bo, 'Download a backup')).text);
  await skein.click(/^Merge \d/);
  await add(bo, 'Cy');

  await bo.page.goto(through(bo.wifi, await invite(skein, 'Bo again')));
  await onHost(bo);
  await expect(banner(bo)).toHaveCount(0);
  await skein.go('Roster');
  await expectRoster(skein, ['Ann', 'Cy']);

  await bo.go('Settings');
  await bo.click('Forget this chronicle');
  await bo.click('Forget for good');
  await expect(status(bo)).toHaveText('Saved');
  expect(await bo.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/[\da-f]{64}/);
  await expectRoster(skein, ['Ann', 'Cy']);
  await bo.page.goto(through(bo.wifi, await invite(skein, 'Bo once more')));
  await onHost(bo);
  await expect(bo.main).toContainText('Cy');
});

test('out of range the link opens again, and a host at a new address is sent what waited', async ({
  skein,
  host,
  guest,
}) => {
  const bo = await guest('Bo');
  bo.wifi.set('cut');
  await add(bo, 'Ann');
  await bo.page.goto('about:blank');
  await bo.page.goto(bo.link);
  await expect(status(bo)).toHaveText('Saved · 1 waiting for the host');
  await expect(bo.main).toContainText('Ann');

  await bo.go('Settings');
  await paste(bo, 'see you at eight');
  await expect(alert(bo)).toContainText('That is not an invitation');
  await paste(bo, through(await startRelay(host.guestPort), await invite(skein, 'Bo at the new address')));
  await onHost(bo);
  await expect(invitationOf(skein, 'Bo')).toHaveText([/new address.*In touch/]);
  await skein.go('Roster');
  await expectRoster(skein, ['Ann']);
});

test('a laptop joins from its own file, unless that is another version', async ({ skein, anotherBrowser }) => {
  const link = await invite(skein, 'Bo');
  const laptop = await anotherBrowser();
  for (const [version, behind] of [['1.9.0', 'this device'], ['10.0.0', 'the host'], [VERSION]]) {
    const file = join(temporaryFolder(), 'skein.html');
    writeFileSync(file, readFileSync('dist/index.html', 'utf8').replaceAll(`\`${VERSION}\``, `\`${version}\``));
    await laptop.page.goto(`${behind ? pathToFileURL(file).href : APP}#/settings`);
    await expect(laptop.button('Invite an ST')).toHaveCount(0);
    await laptop.click('Join another ST’s chronicle');
    await paste(laptop, link);
    if (behind)
      await expect(alert(laptop)).toHaveText(
        `This is Skein version ${version}, and the host has ${VERSION}. Update ${behind}.`,
      );
  }
  await onHost(laptop);
  await add(laptop, 'Ann');
  await skein.go('Roster');
  await expectRoster(skein, ['Ann']);
});

test('only the host’s own page ends or starts a night, and it lists who is out of touch', async ({ skein, guest }) => {
  await skein.newScene('Hall');
  const [bo, cy] = [await guest('Bo'), await guest('Cy')];
  await bo.go('Settings');
  await expectAccessible(bo.page);
  await bo.drawer('More');
  for (const name of ['End night', 'Invite an ST', /^Delete/]) await expect(bo.button(name)).toHaveCount(0);
  cy.wifi.set('cut');
  await skein.click('End night');
  await expect(skein.page.getByRole('region', { name: 'Between nights' })).toContainText('Out of touch: Cy.');
  await bo.drawer('Room');
  await expect(bo.page.getByRole('region', { name: 'Between nights' })).toContainText('The head ST starts the next.');

  await skein.click(/^Delete My chronicle/);
  await skein.click('Delete for good');
  await expect(banner(bo)).toContainText('This chronicle has been deleted.');
  cy.wifi.set('clear');
  await expect(banner(cy)).toContainText('This chronicle has been deleted.');
});

test('a phone whose clock jumps while the host’s page is shut runs no scene on', async ({ skein, host, guest }) => {
  await skein.newScene('Hall');
  const bo = await guest('Bo', { first: ({ page }) => page.clock.install() });
  await skein.page.goto('about:blank');
  bo.wifi.set('cut');
  await bo.sleep(60);
  await add(bo, 'Ann');
  bo.wifi.set('clear');
  await onHost(bo);
  await visit(skein, host);
  await expect(skein.page.getByRole('region', { name: 'Time away' })).toContainText('clock was 1 hour ahead');
});

test('a phone whose host has lost its folder does not take its entries for safe', async ({ skein, host, guest }) => {
  const bo = await guest('Bo');
  await skein.page.goto('about:blank');
  rmSync(host.data, { recursive: true });
  await expect(banner(bo)).toContainText('The host may lack 1 entry');
});

test('a hasty Invite makes one invitation, and its code can be shown again', async ({ skein }) => {
  await skein.go('Settings');
  await skein.click('Invite an ST');
  await expect(alert(skein)).toContainText('Type their name first');
  await skein.fill('Their name', ' <b>Bo</b> & Cy ');
  await skein.button('Invite an ST').dblclick();
  const link = await skein.box('Invite link').inputValue();
  await expect(alert(skein)).toHaveCount(0);
  await expect(skein.main).toContainText(/every secret[^]*the same Wi-Fi[^]*client isolation[^]*firewall/);
  await skein.reload();
  await expect(invitationOf(skein, 'Bo')).toHaveText([/^<b>Bo<\/b> & Cy Has yet to join/]);
  await skein.click('Code');
  await expect(skein.box('Invite link')).toHaveValue(link);

  await skein.click('Join another ST’s chronicle');
  await paste(skein, link);
  await expect(alert(skein)).toContainText('this computer’s own chronicle');
});

test('the guests’ address alone asks for an invitation, and opens no empty chronicle', async ({
  skein,
  anotherBrowser,
}) => {
  const link = await invite(skein, 'Bo');
  const bo = await anotherBrowser(PHONE);
  await bo.page.goto(new URL(link).origin);
  await expect(bo.page.getByRole('alert')).toHaveText(/only part of an invitation/);
  await paste(bo, link);
  await onHost(bo);
  await bo.page.goto(new URL(link).origin);
  await onHost(bo);
});
