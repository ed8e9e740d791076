import { expect, test } from 'vitest';
import { linkOf, readLink } from '@/store/invite-link';
import { Frames, LARGEST_FRAME, newKey, openHello, sealHello } from '@/store/sealing';

const key = newKey();
const bytesOf = (length: number) => Uint8Array.from({ length }, (_, at) => at % 251);

test('a message of any length arrives whole, in frames that the host will take', () => {
  const [guest, host] = [new Frames(key, 'guest'), new Frames(key, 'host')];
  for (const length of [1, 2 ** 16 - 1, 2 ** 16, 2 ** 16 + 1, 300_000]) {
    const frames = [...guest.seal(), ...guest.seal(bytesOf(length))];
    expect(Math.max(...frames.map((frame) => frame.length))).toBeLessThanOrEqual(LARGEST_FRAME);
    const heard = frames.map((frame) => host.open(frame)).filter(({ kind }) => kind !== 'nothing');
    expect(heard.map((each) => each.kind === 'message' && Buffer.from(each.bytes).equals(bytesOf(length)))).toEqual([
      true,
    ]);
  }
});

test('a frame that is changed, sent back, repeated, out of turn or under another key is broken', () => {
  const guest = new Frames(key, 'guest');
  const [first, second] = [...guest.seal(bytesOf(9)), ...guest.seal(bytesOf(9))] as [Uint8Array, Uint8Array];
  const last = (side: Frames, ...frames: Uint8Array[]) => frames.map((frame) => side.open(frame).kind).at(-1);
  expect(last(new Frames(key, 'host'), first, second)).toBe('message');
  expect(last(new Frames(key, 'host'), first.with(30, first[30]! ^ 1))).toBe('broken');
  expect(last(new Frames(key, 'guest'), first)).toBe('broken');
  expect(last(new Frames(key, 'host'), first, first)).toBe('broken');
  expect(last(new Frames(key, 'host'), second)).toBe('broken');
  expect(last(new Frames(newKey(), 'host'), first)).toBe('broken');
});

test('a message that is too large is known from its first frame', () => {
  const [first] = new Frames(key, 'guest').seal(bytesOf(200_001));
  expect(new Frames(key, 'host', 200_000).open(first!).kind).toBe('too large');
  expect(new Frames(key, 'host', 200_001).open(first!).kind).toBe('nothing');
});

test('a hello is never sealed twice alike, and opens with its key alone', () => {
  const hello = { device: 'phone', version: '2.0.0' };
  expect(sealHello(key, hello)).not.toBe(sealHello(key, hello));
  expect(openHello(key, sealHello(key, hello))).toEqual(hello);
  for (const sealed of [sealHello(newKey(), hello), '', 'zz']) expect(openHello(key, sealed)).toBeUndefined();
});

test('a link is read as people paste it', () => {
  const invitation = { address: '192.168.1.20:5181', chronicle: 'e1a2b3', key };
  const link = linkOf('/0123abcd/', invitation);
  const pasted = [
    link,
    ` ${link}\n`,
    link.slice(7),
    `Join us: <${link}>.`,
    `${link.slice(0, 70)}\r\n${link.slice(70)}`,
    `${link.slice(0, 70)} ${link.slice(70)}`,
  ];
  for (const text of pasted) expect(readLink(text)).toEqual({ ok: true, value: invitation });
  for (const text of [link.slice(0, -1), link.replace('.20:', '.300:')])
    expect(readLink(text)).toMatchObject({ problem: { code: 'cut-short' } });
  for (const text of ['', 'http://192.168.1.20:5181/'])
    expect(readLink(text)).toMatchObject({ problem: { code: 'no-link' } });
});
