// The own listener: on loopback, and for no page but the one that it serves.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import * as v from 'valibot';
import type { Result } from '@/basics/problem';
import { BACKUP_LIMIT } from '@/chronicle/log/backup';
import { idSchema } from '@/chronicle/references';
import { GREETING, guestName, INVITATIONS, LOBBY } from '@/store/host-protocol';
import type { Guests } from './guests';
import type { Host } from './host';
import { idUnder, PAGE_HEADERS, pathOf, queryOf, takeSockets, withMeta } from './http';
import { plainLine } from './line';

/** A restored chronicle comes as one message, and migration may have made it larger than its file. */
const LARGEST_MESSAGE = 3 * BACKUP_LIMIT;

const inviteSchema = v.object({ chronicle: idSchema, name: guestName });

/** A link is asked for by POST, which no other site can send unnamed. */
function aboutInvitations(guests: Guests, request: IncomingMessage): Promise<Result<object>> | undefined {
  const id = idUnder(INVITATIONS, request);
  if (id && request.method === 'DELETE') return guests.withdraw(id);
  if (request.method !== 'POST') return undefined;
  if (id) return guests.links(id);
  const asked = Object.fromEntries(queryOf(request));
  const isInvite = pathOf(request) === `/${INVITATIONS}` && v.is(inviteSchema, asked);
  return isInvite ? guests.invite(asked.chronicle, asked.name) : undefined;
}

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
    const chronicle = idUnder('chronicles', request);
    if (method === 'DELETE' && chronicle) return response.writeHead((await host.delete(chronicle)) ? 204 : 503).end();
    const outcome = await aboutInvitations(host.guests, request);
    if (outcome) return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(outcome));
    if (!reads || !['/', '/index.html'].includes(pathOf(request))) return response.writeHead(404).end('Not found');
    const greeting = encodeURIComponent(JSON.stringify({ origin: `http://${headers.host}`, news: host.news() }));
    const greeted = withMeta(page, GREETING, greeting);
    return response.writeHead(200, { ...PAGE_HEADERS, 'cache-control': 'no-store' }).end(greeted);
  }

  const server = createServer((request, response) => void answer(request, response));
  takeSockets(server, LARGEST_MESSAGE, async (request) => {
    const chronicle = idUnder('chronicles', request);
    if (!isFromOurPage(request)) return '403 Forbidden';
    if (!chronicle && pathOf(request) !== `/${LOBBY}`) return '404 Not Found';
    await host.started;
    return (socket) => (chronicle ? host.enter(chronicle, plainLine(socket)) : host.lobby.add(plainLine(socket)));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
}
