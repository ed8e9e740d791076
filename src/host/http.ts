// What the two listeners share.
import type { IncomingMessage, Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';

export const PAGE_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

export const pathOf = ({ url = '' }: IncomingMessage): string => url.replace(/\?.*/s, '');
export const queryOf = ({ url = '' }: IncomingMessage) => new URLSearchParams(url.replace(/^[^?]*/, ''));

/** The id in a path such as `/chronicles/<id>`. */
export function idUnder(folder: string, request: IncomingMessage): string | undefined {
  const [, first, id] = /^\/(\w+)\/([\w.-]{1,100})$/.exec(pathOf(request)) ?? [];
  return first === folder ? id : undefined;
}

/** `route` gives what to do with a request's socket, or the status with which to turn it away. */
export function takeSockets(
  server: Server,
  maxPayload: number,
  route: (request: IncomingMessage) => Promise<((socket: WebSocket) => void) | string>,
): void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload });
  server.on('upgrade', async (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const take = await route(request);
    if (typeof take === 'string') return void stream.end(`HTTP/1.1 ${take}\r\nConnection: close\r\n\r\n`);
    sockets.handleUpgrade(request, stream, head, (socket) => take(socket.on('error', () => socket.terminate())));
  });
}

export const withMeta = (page: string, name: string, content = ''): string =>
  page.replace('<title>', () => `<meta name="${name}" content="${content}" /><title>`);
