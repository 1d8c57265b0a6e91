// The part of a Nostr relay that rooms need: an event goes to whoever is subscribed to its topic just now.
// Nothing is stored, and no clock is consulted.
import type { IncomingMessage, Server } from 'node:http';
import * as v from 'valibot';
import { type WebSocket, WebSocketServer } from 'ws';
import { parseJson } from '../net/protocol';

export const RELAY_PATH = 'relay';
export const RELAY_LIMITS = {
  clients: 100,
  topics: 8,
  bytes: 32_768,
  messagesPerSecond: 200,
  /** For a client that does not read. */
  unsentBytes: 1_000_000,
} as const;
/** A client that has not answered one ping by the next has gone. */
const PING_MS = 30_000;

const Name = v.pipe(v.string(), v.maxLength(128));
const ClientMessageSchema = v.union([
  v.strictTuple([v.literal('REQ'), Name, v.object({ '#x': v.strictTuple([Name]) })]),
  v.strictTuple([
    v.literal('EVENT'),
    v.object({
      id: Name,
      // The kinds that Nostr calls ephemeral.
      kind: v.pipe(v.number(), v.minValue(20_000), v.maxValue(29_999)),
      tags: v.strictTuple([v.strictTuple([v.literal('x'), Name])]),
      content: v.string(),
    }),
  ]),
]);

/** Another site's page may not use this machine as its relay. */
function isOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin !== undefined && URL.canParse(origin) && new URL(origin).host === host;
}

export function attachRelay(server: Server, path = `/${RELAY_PATH}`): WebSocketServer {
  /** Each client's subscriptions: the id of each, by topic. */
  const clients = new Map<WebSocket, Map<string, string>>();
  const relay = new WebSocketServer({
    noServer: true,
    path,
    maxPayload: RELAY_LIMITS.bytes,
    verifyClient: ({ req }: { req: IncomingMessage }) =>
      isOwnPage(req) && clients.size < RELAY_LIMITS.clients,
  });

  function serve(socket: WebSocket): void {
    const topics = new Map<string, string>();
    let recent = { since: 0, count: 0 };
    let isAlive = true;
    const pings = setInterval(() => {
      if (isAlive) socket.ping();
      else socket.terminate();
      isAlive = false;
    }, PING_MS);
    clients.set(socket, topics);
    socket.on('pong', () => {
      isAlive = true;
    });
    socket.on('error', () => socket.terminate());
    socket.on('close', () => {
      clients.delete(socket);
      clearInterval(pings);
    });
    socket.on('message', (data) => {
      if (performance.now() - recent.since >= 1000) recent = { since: performance.now(), count: 0 };
      const message =
        ++recent.count <= RELAY_LIMITS.messagesPerSecond && parseJson(ClientMessageSchema, `${data}`);
      if (message && message[0] === 'REQ') topics.set(message[2]['#x'][0], message[1]);
      if (!message || topics.size > RELAY_LIMITS.topics || socket.bufferedAmount > RELAY_LIMITS.unsentBytes)
        return socket.terminate();
      if (message[0] === 'REQ') return socket.send(JSON.stringify(['EOSE', message[1]]));
      const [, event] = message;
      for (const [other, theirs] of clients) {
        const id = theirs.get(event.tags[0][1]);
        if (other.bufferedAmount > RELAY_LIMITS.unsentBytes) other.terminate();
        else if (id !== undefined) other.send(JSON.stringify(['EVENT', id, event]));
      }
      socket.send(JSON.stringify(['OK', event.id, true, '']));
    });
  }

  server.on('upgrade', (request, socket, head) => relay.handleUpgrade(request, socket, head, serve));
  return relay;
}
