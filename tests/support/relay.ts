// The hall's Wi-Fi, on loopback: it delays, cuts and silently drops, and remembers all that it has seen.
import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import * as ws from 'ws';

/** `cut` ends and refuses connections, as a stopped host does. `silent` swallows everything, as a thick wall does. */
type Weather = 'clear' | 'cut' | 'silent';

/** What a browser sends in a socket is masked, which hides it from a search and from no eavesdropper. */
function unmasked(stream: Buffer): Buffer[] {
  const end = stream.indexOf('\r\n\r\n');
  if (!/upgrade: websocket/i.test(stream.toString('latin1', 0, end))) return [];
  const messages: Buffer[] = [];
  const receiver = new (ws as any).Receiver({ isServer: true, allowSynchronousEvents: true });
  receiver.on('message', (message: Buffer) => messages.push(Buffer.from(message))).on('error', () => undefined);
  receiver.write(stream.subarray(end + 4));
  return messages;
}

const open = new Set<() => void>();

export function closeRelays(): void {
  for (const close of open) close();
  open.clear();
}

export async function startRelay(to: number, { delay = 0, remembers = true } = {}) {
  let weather: Weather = 'clear';
  const sockets = new Set<Socket>();
  const streams: { isUp: boolean; chunks: Buffer[] }[] = [];

  function carry(from: Socket, onward: Socket, isUp: boolean) {
    const chunks: Buffer[] = [];
    streams.push({ isUp, chunks });
    sockets.add(from.setNoDelay());
    function later(pass: () => void) {
      if (weather === 'silent') return;
      if (delay) setTimeout(pass, delay);
      else pass();
    }
    from.on('data', (chunk) => {
      if (remembers) chunks.push(chunk);
      later(() => onward.write(chunk));
    });
    from.on('error', () => undefined);
    from.on('close', () => (sockets.delete(from), later(() => onward.end())));
  }

  const server = createServer((device) => {
    if (weather === 'cut') return void device.destroy();
    const host = connect(to, '127.0.0.1');
    carry(device, host, true);
    carry(host, device, false);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => sockets.forEach((socket) => socket.destroy());
  open.add(() => (server.close(), cut()));
  return {
    port: (server.address() as AddressInfo).port,
    set(to: Weather) {
      weather = to;
      if (to === 'cut') cut();
    },
    /** Each byte is one letter. */
    seen: () =>
      streams
        .flatMap(({ isUp, chunks }) => [Buffer.concat(chunks), ...(isUp ? unmasked(Buffer.concat(chunks)) : [])])
        .map((bytes) => bytes.toString('latin1'))
        .join('\n'),
  };
}
export type Relay = Awaited<ReturnType<typeof startRelay>>;
