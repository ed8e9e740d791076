// The guest listener. It gives anyone the page, and a socket that is worth nothing without a key.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { gzipSync } from 'node:zlib';
import type { WebSocket } from 'ws';
import { FOR_GUESTS, KNOCK } from '@/store/host-protocol';
import { LARGEST_FRAME } from '@/store/sealing';
import { addressesIn, type Address } from './addresses';
import { idUnder, PAGE_HEADERS, pathOf, queryOf, takeSockets, withMeta } from './http';
import { EVERYWHERE, type ShareOn } from './options';

export type Admit = (chronicle: string, hello: string) => Promise<(socket: WebSocket) => void>;

const withPort = (address: string, port: number) => `${isIPv6(address) ? `[${address}]` : address}:${port}`;

export class GuestListener {
  /** It changes with the page, so a phone may keep the page for good, and open it out of range. */
  readonly path: string;
  private readonly page: string;
  private server?: Server;
  private packed?: Buffer;

  constructor(
    page: string,
    private readonly on: ShareOn,
  ) {
    this.page = withMeta(page, FOR_GUESTS);
    this.path = `/${createHash('sha256').update(page).digest('hex').slice(0, 8)}/`;
  }

  /** They are looked up each time, since the computer may have joined another Wi-Fi. */
  addresses(): Address[] {
    const { address, port } = this.on;
    const found = [EVERYWHERE, '::'].includes(address) ? addressesIn(networkInterfaces()) : [{ network: '', address }];
    const all = found.length > 0 ? found : [{ network: '', address: '127.0.0.1' }];
    return all.map((each) => ({ ...each, address: withPort(each.address, port) }));
  }

  /** Gives the cause if it cannot. */
  async open(admit: Admit): Promise<string | undefined> {
    if (this.server) return undefined;
    const { address, port } = this.on;
    const server = createServer((request, response) => this.answer(request, response));
    takeSockets(server, LARGEST_FRAME, async (request) => {
      const chronicle = idUnder('chronicles', request);
      return chronicle ? admit(chronicle, queryOf(request).get('hello') ?? '') : '404 Not Found';
    });
    try {
      await once(server.listen(port, address), 'listening');
      this.server = server;
      return undefined;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      const another = 'start Skein with another, as --share-on ADDRESS:PORT';
      if (code === 'EADDRINUSE') return `Port ${port}, which guests use, is taken. Free it, or ${another}.`;
      if (code === 'EADDRNOTAVAIL')
        return `${address} is not an address of this computer. Join its network, or ${another}.`;
      return `Skein cannot listen for guests on ${withPort(address, port)} (${message}).`;
    }
  }

  shut(): void {
    this.server?.close().closeAllConnections();
    this.server = undefined;
  }

  private answer(request: IncomingMessage, response: ServerResponse): void {
    const path = pathOf(request);
    const fresh = { 'cache-control': 'no-store' };
    if (!['GET', 'HEAD'].includes(request.method ?? ''))
      response.writeHead(403).end('That is for the host’s own page.');
    else if (path === `/${KNOCK}`) response.writeHead(204, { ...fresh, connection: 'close' }).end();
    else if (path === this.path) this.sendPage(request, response);
    // A browser takes the link's fragment along.
    else if (/^\/([\da-f]{8}\/?)?$/.test(path)) response.writeHead(302, { ...fresh, location: this.path }).end();
    else response.writeHead(404).end('Not found');
  }

  private sendPage({ headers }: IncomingMessage, response: ServerResponse): void {
    const kept = { ...PAGE_HEADERS, 'cache-control': 'max-age=31536000, immutable' };
    if (!headers['accept-encoding']?.includes('gzip')) return void response.writeHead(200, kept).end(this.page);
    response.writeHead(200, { ...kept, 'content-encoding': 'gzip' }).end((this.packed ??= gzipSync(this.page)));
  }
}
