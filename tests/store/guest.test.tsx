import { afterEach, expect, test, vi } from 'vitest';
import { turnedAwayInWords } from '@/store/guest/turned-away';
import { CLOSED } from '@/store/host-protocol';

afterEach(() => void vi.restoreAllMocks());

async function tab() {
  vi.resetModules();
  const { useSkein } = await import('@/store/store');
  useSkein.setState({ chronicleId: 'joined', made: { how: 'joined', at: 1 } });
  return { ...(await import('@/store/heartbeat')), ...(await import('@/store/device')) };
}

test('the host’s time, once one tab has taken it, is not undone by another', async () => {
  const [one, other] = [await tab(), await tab()];
  const hostTime = Date.now;
  vi.spyOn(Date, 'now').mockImplementation(() => hostTime() + 3_600_000);
  for (const each of [one, other]) each.accountForTime();
  one.takeTime('joined', { from: hostTime(), to: hostTime() + 30 });
  for (const each of [other, one]) each.accountForTime();
  expect(Math.round((other.timeIn('joined') - hostTime()) / 60_000)).toBe(0);
});

test('an answer that was long on its way does not set a right clock back', async () => {
  const { takeTime, timeIn } = await tab();
  takeTime('slow', { from: Date.now() - 600_000, to: Date.now() + 30 });
  expect(timeIn('slow')).toBeGreaterThan(Date.now() - 1000);
});

test('each limit is named', () => {
  expect(turnedAwayInWords({ code: CLOSED.full, reason: '' })).toContain('20 devices have joined');
  expect(turnedAwayInWords({ code: CLOSED.tooLarge, reason: '' })).toContain('the host takes 32 MB');
});
