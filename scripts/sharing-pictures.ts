// The manual's pictures that need a host and its guests.
import type { Browser } from '@playwright/test';
import { invite } from '../tests/e2e/support/guests';
import { onHost } from '../tests/e2e/support/hosted';
import { PHONE, Skein } from '../tests/e2e/support/skein';
import { cleanUp, startHost, temporaryFolder } from '../tests/support/host';

const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function sideBySide(browser: Browser, laptop: Buffer, phone: Buffer): Promise<void> {
  const framed = (picture: Buffer, radius: number) =>
    `<img src="data:image/png;base64,${picture.toString('base64')}" style="border: 10px solid #3b4560; border-radius: ${radius}px">`;
  const page = await browser.newPage({ viewport: { width: 1790, height: 788 } });
  const row = 'margin: 0; display: flex; align-items: end; justify-content: space-between';
  await page.setContent(`<body style="${row}">${framed(laptop, 18)}${framed(phone, 30)}</body>`);
  await page.screenshot({ path: 'docs/images/laptop-and-phone.png', omitBackground: true });
}

export async function takeSharingPictures(browser: Browser): Promise<void> {
  const device = async (size: object) => new Skein(await browser.newPage({ ...size, locale: 'en-GB' }));
  const still = ({ page }: Skein) => page.screenshot({ animations: 'disabled' });
  try {
    const host = await startHost({ data: temporaryFolder() });
    const laptop = await device(LAPTOP);
    await laptop.page.goto(host.url);
    await laptop.loadSample();
    await laptop.click('Resume');
    const phone = await device(PHONE);
    await phone.page.goto(await invite(laptop, 'Robin'));
    await onHost(phone);
    await phone.click('Next scene');
    await phone.click('Next fighter');
    await laptop.go('Board');
    await laptop.scene('Alley').getByText('Robin').waitFor();
    await laptop.page.mouse.move(0, 0);
    await sideBySide(browser, await still(laptop), await still(phone));

    // Scripts listen on loopback, and a reader would see an address on the Wi-Fi.
    await laptop.page.route('**/invitations?*', async (route) => {
      const answer = await (await route.fetch()).text();
      await route.fulfill({ body: answer.replace(/127\.0\.0\.1:\d+/, '192.168.1.20:5181') });
    });
    await invite(laptop, 'Sam');
    await laptop.page.setViewportSize({ width: 1366, height: 900 });
    await laptop.main.getByRole('list', { name: 'Invitations' }).getByText('Sam').waitFor();
    await laptop.region('Other STs').screenshot({ path: 'docs/images/invite.png' });
  } finally {
    await cleanUp();
  }
}
