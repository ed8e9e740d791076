// The own listener: on loopback, and for no page but the one that it serves.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { WebSocketServer } from 'ws';
import { BACKUP_LIMIT } from '@/chronicle/log/backup';
import { GREETING, LOBBY } from '@/store/host-protocol';
import type { Host } from './host';

/** A restored chronicle comes as one message, and migration may have made it larger than its file. */
const LARGEST_MESSAGE = 3 * BACKUP_LIMIT;

const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'cache-control': 'no-store',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

const pathOf = ({ url = '' }: IncomingMessage): string => url.replace(/\?.*/s, '');
const chronicleIn = (request: IncomingMessage) => /^\/chronicles\/([\w.-]{1,100})$/.exec(pathOf(request))?.[1];

export async function listen(host: Host, page: string, port: number): Promise<void> {
  const names = ['localhost', '127.0.0.1'].map((name) => new URL(`http://${name}:${port}`).host);
  /** Another site can point its own name at this computer, but it cannot change what the browser sends as Host. */
  const isForUs = ({ headers }: IncomingMessage) => names.includes(headers.host ?? '');
  const isFromOurPage = (request: IncomingMessage) =>
    isForUs(request) && request.headers.origin === `http://${request.headers.host}`;

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { method = '', headers } = request;
    const reads = ['GET', 'HEAD'].includes(method);
    // A browser names no origin when it goes to a page.
    if (!(reads && headers.origin === undefined ? isForUs(request) : isFromOurPage(request))) {
      return response.writeHead(403).end(`Skein answers only its own page, at http://${names[0]}.`);
    }
    await host.started;
    const chronicle = chronicleIn(request);
    if (method === 'DELETE' && chronicle) return response.writeHead((await host.delete(chronicle)) ? 204 : 503).end();
    if (!reads || !['/', '/index.html'].includes(pathOf(request))) return response.writeHead(404).end('Not found');
    const greeting = encodeURIComponent(JSON.stringify({ origin: `http://${headers.host}`, news: host.news() }));
    const greeted = page.replace('<title>', () => `<meta name="${GREETING}" content="${greeting}" /><title>`);
    return response.writeHead(200, PAGE_HEADERS).end(greeted);
  }

  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
  const server = createServer((request, response) => void answer(request, response));
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const turnAway = (status: string) => void stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`);
    const chronicle = chronicleIn(request);
    if (!isFromOurPage(request)) return turnAway('403 Forbidden');
    if (!chronicle && pathOf(request) !== `/${LOBBY}`) return turnAway('404 Not Found');
    void host.started.then(() =>
      sockets.handleUpgrade(request, stream, head, (socket) => {
        socket.on('error', () => socket.terminate());
        if (chronicle) host.enter(chronicle, socket);
        else host.lobby.add(socket);
      }),
    );
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
}
