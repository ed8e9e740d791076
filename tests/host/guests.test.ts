import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { must } from '@/basics/problem';
import { endNight, startNight } from '@/chronicle/time/time-entries';
import { CLOSED } from '@/store/host-protocol';
import { readLink } from '@/store/invite-link';
import { Frames, sealHello } from '@/store/sealing';
import { VERSION } from '@/store/version';
import { freePort, minutesLater, type RunningHost } from '../support/host';
import { askHost, guestOf, inviteTo, newsOf, peerOf, textsOnHost } from '../support/host-peer';
import { startRelay } from '../support/relay';
import { entry, eventually, played, rename, run, SKEIN } from './built';

async function again(host: RunningHost, minutes = 0) {
  await host.kill();
  const { data, port, guestPort } = host;
  return run({ data, port, guestPort, command: minutesLater(minutes, [process.execPath, SKEIN]) });
}

const isListening = (port: number) =>
  new Promise((tell) => {
    const socket = connect(port, '127.0.0.1', () => (socket.destroy(), tell(true))).on('error', () => tell(false));
  });

const turnedAway = (...joining: Parameters<typeof guestOf>) => {
  const guest = guestOf(...joining);
  return eventually(() => guest.closed);
};

async function joined(host: RunningHost, device = 'phone') {
  const invitation = await inviteTo(host, 'one', device);
  const guest = guestOf(invitation.link, { device });
  await guest.until(() => guest.texts().length > 0);
  await guest.onHost();
  return Object.assign(guest, invitation);
}

test('guests are listened for from the first invitation, and after a restart only while one stands', async () => {
  let host = await run();
  await played(host);
  expect(await isListening(host.guestPort)).toBe(false);
  const guest = await joined(host);
  await inviteTo(host, 'one', 'Never comes');
  host = await again(host, 61);
  guest.add(rename());
  await guest.onHost();
  expect((await newsOf(host)).invitations.map(({ state }) => state)).toEqual(['joined', 'lapsed']);
  await guest.withdraw();
  host = await again(host, 61);
  expect(await isListening(host.guestPort)).toBe(false);
});

test('a taken port is named, and no other is tried', async () => {
  const guestPort = await freePort();
  const other = createServer().listen(guestPort, '127.0.0.1');
  await once(other, 'listening');
  const host = await run({ guestPort });
  await played(host);
  expect(await askHost(host, 'POST', 'invitations?chronicle=one&name=Bo')).toMatchObject({
    problem: { message: expect.stringContaining(`Port ${guestPort}, which guests use, is taken`) },
  });
  expect((await newsOf(host)).invitations).toEqual([]);
  await new Promise((closed) => other.close(closed));
  expect((await inviteTo(host, 'one')).link).toContain(`http://127.0.0.1:${guestPort}/`);
});

test('a used, lapsed, withdrawn or wrong link, or another version, is turned away, and nobody else is', async () => {
  let host = await run();
  const own = await played(host);
  const good = await joined(host);
  const late = await inviteTo(host, 'one', 'Late');
  host = await again(host, 61);
  await turnedAway(late.link, { device: 'late' }).toMatchObject({ code: CLOSED.lapsed });
  await turnedAway(good.link, { device: 'thief' }).toMatchObject({ code: CLOSED.used });
  const wrong = good.link.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
  await turnedAway(wrong).toMatchObject({ code: CLOSED.wrong });

  const { link, withdraw } = await inviteTo(host, 'one', 'Old');
  await turnedAway(link, { device: 'old', version: '1.9.0' }).toEqual({ code: CLOSED.otherVersion, reason: VERSION });
  // That did not use the invitation up.
  const leaving = guestOf(link, { device: 'new' });
  await leaving.until(() => leaving.texts().length === 3);
  await withdraw();
  leaving.add(rename('Too late'));
  await eventually(() => leaving.closed?.code).toBe(CLOSED.withdrawn);
  await turnedAway(link, { device: 'new' }).toMatchObject({ code: CLOSED.withdrawn });

  good.add(rename());
  await eventually(own.texts).toEqual(good.texts());
  expect([good.closed, own.closed, own.texts().length]).toEqual([undefined, undefined, 4]);

  // A new invitation sends what waited.
  guestOf((await inviteTo(host, 'one')).link, { device: 'new', doc: leaving.doc });
  await eventually(() => own.texts().join()).toContain('Too late');
});

test('a 21st device is turned away until another is withdrawn', async () => {
  const host = await run();
  const own = await played(host);
  const { link } = await inviteTo(host, 'one', 'Last');
  const guests = [];
  for (let count = 0; count < 20; count++) guests.push(await joined(host, `phone${count}`));
  await turnedAway(link, { device: 'last' }).toMatchObject({ code: CLOSED.full });
  expect(await askHost(host, 'POST', 'invitations?chronicle=one&name=Bo')).toMatchObject({ problem: { code: 'full' } });
  own.add(rename());
  for (const guest of guests) await eventually(guest.texts).toHaveLength(4);
  await guests[0]!.withdraw();
  await eventually(guestOf(link, { device: 'last' }).texts).toHaveLength(4);
});

test('a message of over 32 MB is refused, and one of 3 MB is not', async () => {
  const host = await run();
  const own = await played(host);
  const [large, good] = [await joined(host, 'large'), await joined(host)];
  const entries = (count: number) => Array.from({ length: count }, () => rename('x'.repeat(10_000)));
  large.add(...entries(3400));
  await eventually(() => large.closed?.code).toBe(CLOSED.tooLarge);
  good.add(...entries(300));
  await eventually(() => own.texts().length).toBe(303);
});

test('the host holds a guest to 32 MB from the first frame, whatever its page does', async () => {
  const host = await run();
  const { address, key } = must(readLink((await inviteTo(host, 'one')).link));
  const socket = new WebSocket(
    `ws://${address}/chronicles/one?hello=${sealHello(key, { device: 'phone', version: VERSION })}`,
  );
  await once(socket, 'open');
  const [first] = new Frames(key, 'guest').seal(new Uint8Array(32 * 2 ** 20 + 1));
  socket.send(first!);
  expect((await once(socket, 'close'))[0]).toBe(CLOSED.tooLarge);
});

test('a guest cannot replace an entry or use up time, and may send again what the host has', async () => {
  const host = await run();
  const own = await played(host);
  const end = entry(endNight.type);
  own.add(end);
  await own.onHost();
  const good = await joined(host);
  const faults = { 'the id of another': { ...rename(), id: end.id }, 'a century ahead': { ...rename(), at: 8e15 } };
  for (const [reason, each] of Object.entries(faults)) {
    const guest = guestOf(good.link);
    guest.add(each);
    await eventually(() => guest.closed?.reason).toContain(reason);
  }
  good.add(end);
  await good.onHost();
  expect(good.closed).toBeUndefined();
});

test('an ST is where their shown tab is, and not a forgotten one', async () => {
  const host = await run();
  const own = await played(host);
  const { link } = await joined(host);
  await guestOf(link, { scene: 'hall', isHidden: true }).onHost();
  own.add(rename());
  await own.onHost();
  expect(own.company).toMatchObject([{ scene: 'cellar' }]);
});

test('a key opens no other chronicle, and none of the host’s own rights', async () => {
  const host = await run();
  const own = await played(host);
  await played(host, 'other');
  const [end, undo] = [entry(endNight.type), (target: string) => entry('log.void', { target, by: 'log' })];
  const undone = undo(end.id);
  own.add(end, undone);
  await own.onHost();
  const { link } = await joined(host);
  await turnedAway(link.replace('/one/', '/other/')).toMatchObject({ code: CLOSED.wrong });

  const start = entry(startNight.type, { passed: 0, end: [], keep: [] });
  for (const each of [
    entry(endNight.type),
    start,
    undo(end.id),
    undo(undone.id),
    entry('time.break', { from: 1, to: 2 }),
  ]) {
    const guest = guestOf(link);
    await guest.until(() => guest.texts().length > 0);
    guest.add(each);
    await eventually(() => guest.closed).toEqual({
      code: CLOSED.refused,
      reason: expect.stringContaining('Only the host’s own page'),
    });
  }

  const { address, key } = must(readLink(link));
  const hello = sealHello(key, { device: 'phone', version: VERSION });
  const asOwnPage = { origin: host.url, connection: 'close' };
  const statusOf = async (method: string, path: string) =>
    (await fetch(`http://${address}/${path}?hello=${hello}&chronicle=one&name=Bo`, { method, headers: asOwnPage }))
      .status;
  expect([await statusOf('DELETE', 'chronicles/one'), await statusOf('POST', 'invitations')]).toEqual([403, 403]);
  const [refusal] = await once(new WebSocket(`ws://${address}/lobby?hello=${hello}`, { origin: host.url }), 'error');
  expect(refusal.message).toContain('404');
  expect(await (await fetch(link)).text()).not.toContain('skein-host" content');
  expect(await textsOnHost(host, 'one')).toHaveLength(5);
  expect((await newsOf(host)).invitations).toHaveLength(1);
});

test('neither a key nor an entry crosses in the clear, or goes into the page, the terminal or a backup', async () => {
  const host = await run();
  const own = await played(host);
  const { link } = await inviteTo(host, 'one');
  const { key } = must(readLink(link));
  const relay = await startRelay(host.guestPort);
  const guest = guestOf(link.replace(`:${host.guestPort}`, `:${relay.port}`));
  guest.add(rename('The butler did it'));
  own.add(rename('The vicar saw him'), entry(endNight.type));
  await eventually(() => [own.texts().length, guest.texts().length]).toEqual([6, 6]);
  guest.add(entry('the-cook-lied'));
  await eventually(() => guest.closed?.reason).toContain('the-cook-lied');
  const secrets = /butler|vicar|cook-lied|Ashgrove|chronicle\.rename|cellar/;
  expect(relay.seen()).toContain('/chronicles/one?hello=');
  expect(relay.seen()).not.toMatch(secrets);

  const backups = join(host.data, 'backups');
  await eventually(() => readdirSync(backups).join()).toContain('.json');
  const files = readdirSync(backups)
    .filter((file) => file.endsWith('.json'))
    .map((file) => readFileSync(join(backups, file), 'latin1'));
  for (const text of [relay.seen(), host.said(), await (await fetch(host.url)).text(), ...files]) {
    for (const form of ['hex', 'latin1', 'base64url'] as const)
      expect(text).not.toContain(Buffer.from(key, 'hex').toString(form));
  }

  // The relay would have seen it, both ways.
  const plain = await startRelay(host.port);
  const unsealed = peerOf({ url: host.url, via: `http://127.0.0.1:${plain.port}` }, 'one');
  unsealed.add(rename('The maid knows'));
  await unsealed.onHost();
  expect(plain.seen()).toMatch(/butler[^]*maid|maid[^]*butler/);
});

test('a guest behind a wall is out of touch in its scene, through a restart, and merges when it is back', async () => {
  let host = await run();
  const own = await played(host);
  const { link } = await inviteTo(host, 'one');
  const relay = await startRelay(host.guestPort, { delay: 150 });
  const guest = guestOf(link.replace(`:${host.guestPort}`, `:${relay.port}`));
  await eventually(() => own.company).toMatchObject([{ name: 'Bo', scene: 'cellar', isInTouch: true }]);

  // Too short for either side to miss the other.
  relay.set('silent');
  guest.add(rename('Swallowed'));
  await new Promise((later) => setTimeout(later, 200));
  relay.set('clear');
  await eventually(() => own.texts().join()).toContain('Swallowed');

  relay.set('silent');
  guest.add(rename());
  own.add(rename());
  await eventually(() => own.company).toMatchObject([{ scene: 'cellar', isInTouch: false }]);
  host = await again(host);
  const later = peerOf(host, 'one');
  await eventually(() => later.company).toMatchObject([{ scene: 'cellar', isInTouch: false }]);
  relay.set('clear');
  await eventually(() => [own.texts().length, guest.texts().length]).toEqual([6, 6]);
});

test('a deleted chronicle’s invitations end with it', async () => {
  const host = await run();
  await played(host);
  const guest = await joined(host);
  await fetch(`${host.url}/chronicles/one`, { method: 'DELETE', headers: { origin: host.url } });
  await eventually(() => guest.closed?.code).toBe(CLOSED.deleted);
  await turnedAway(guest.link).toMatchObject({ code: CLOSED.deleted });
  expect((await newsOf(host)).invitations).toEqual([]);
});

test('the page is at an address of its own, which a phone may keep', async () => {
  const host = await run();
  const { link } = await inviteTo(host, 'one');
  const page = await fetch(link);
  expect(page.headers.get('cache-control')).toBe('max-age=31536000, immutable');
  for (const other of ['/', '/0123abcd/'])
    expect((await fetch(new URL(other, link))).url).toBe(link.replace(/#.*/, ''));
});
