// Other STs, on phones that reach the host through a relay, at an address that their browser does not trust.
import { INSECURE_NAME } from '../../../scripts/chromium';
import { startRelay, type Relay } from '../../support/relay';
import { onHost, test as base } from './hosted';
import { expect, PHONE, type Skein } from './skein';

export const through = ({ port }: Relay, link: string) => link.replace(/\/\/[^/]*/, `//${INSECURE_NAME}:${port}`);

export const invitationOf = ({ main }: Skein, name: string) =>
  main.getByRole('list', { name: 'Invitations' }).getByRole('listitem').filter({ hasText: name });

/** Invites an ST from the host's own page, and gives the link. */
export async function invite(laptop: Skein, name: string): Promise<string> {
  await laptop.go('Settings');
  await laptop.fill('Their name', name);
  await laptop.click('Invite an ST');
  await expect(laptop.main.getByRole('img', { name: `The code for ${name}` })).toBeVisible();
  return laptop.box('Invite link').inputValue();
}

interface Joining {
  delay?: number;
  /** Done to the phone before it opens the link. */
  first?: (phone: Skein) => Promise<unknown>;
}
export type Guest = Skein & { wifi: Relay; link: string };

export const test = base.extend<{ guest: (name: string, joining?: Joining) => Promise<Guest> }>({
  guest: ({ skein, host, anotherBrowser }, run) =>
    run(async (name, { delay = 0, first } = {}) => {
      const [phone, wifi] = [await anotherBrowser(PHONE), await startRelay(host.guestPort, { delay })];
      const link = through(wifi, await invite(skein, name));
      await first?.(phone);
      await phone.page.goto(link);
      await onHost(phone);
      return Object.assign(phone, { wifi, link });
    }),
});
