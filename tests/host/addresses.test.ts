import { expect, test } from 'vitest';
import { must } from '@/basics/problem';
import { addressesIn } from '@/host/addresses';
import { readOptions } from '@/host/options';

const on = (addresses: Record<string, string>) =>
  addressesIn(
    Object.fromEntries(
      Object.entries(addresses).map(([network, address]) => [
        network,
        [{ address, family: address.includes(':') ? 'IPv6' : 'IPv4', internal: network === 'lo' } as never],
      ]),
    ),
  ).map(({ network }) => network);

test('the Wi-Fi comes first, and a virtual or unconfigured network last', () => {
  expect(
    on({ lo: '127.0.0.1', docker0: '172.17.0.1', enp3s0: '10.0.0.4', wlp2s0: '192.168.1.20', six: 'fe80::1' }),
  ).toEqual(['wlp2s0', 'enp3s0', 'docker0']);
  expect(on({ 'vEthernet (WSL)': '172.20.0.1', 'Ethernet 2': '192.168.56.1', 'Wi-Fi': '192.168.0.7' })[0]).toBe(
    'Wi-Fi',
  );
  expect(on({ utun3: '100.64.0.2', en5: '169.254.3.4', en0: '172.20.10.2' })[0]).toBe('en0');
});

test('guests get the next port on every network, or what --share-on names', () => {
  const shareOn = (...args: string[]) => must(readOptions(args, {})).shareOn;
  expect(shareOn()).toEqual({ address: '0.0.0.0', port: 5181 });
  expect(shareOn('--port', '6000')).toEqual({ address: '0.0.0.0', port: 6001 });
  expect(shareOn('--share-on', '192.168.1.20:7000')).toEqual({ address: '192.168.1.20', port: 7000 });
  expect(shareOn('--share-on', '[::1]:7000')).toEqual({ address: '::1', port: 7000 });
  for (const wrong of ['7000', '192.168.1.20', '192.168.1:7000', '10.0.0.1:70000', '']) {
    expect(readOptions(['--share-on', wrong], {})).toMatchObject({ problem: { code: 'share-on' } });
  }
});
