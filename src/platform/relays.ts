// How devices find each other: a Trystero strategy over Nostr relays. It differs from Trystero's own in that it
// does not filter by this device's clock, lets no guest hear another, and hangs up when the room is left.
import { createTopicStrategy, type JoinRoom, makeSocket, type SocketClient } from '@trystero-p2p/core';
import { createEvent, subscribe } from '@trystero-p2p/nostr';
import * as v from 'valibot';
import { parseJson } from '../net/protocol';

export type Role = 'host' | 'guest';

const ANNOUNCE_MS = { searching: 4000, settled: 60_000 } as const;
/** A change of network leaves a socket open but dead, and Trystero's own retries grow too far apart for a rejoin. */
const REDIAL_MS = 4000;
/** Relays word it differently when they refuse an event for its time. */
const ABOUT_TIME = /created_at|creation date|timestamp|expired|future|too (old|late|early|far)/i;

const RelayMessageSchema = v.union([
  v.tuple([v.literal('EVENT'), v.string(), v.object({ content: v.string() })]),
  v.tuple([v.literal('OK'), v.string(), v.boolean(), v.optional(v.string(), '')]),
]);

class Relay {
  /** Why it refused the latest event, if it did. */
  refusal: string | null = null;
  readonly ready: Promise<Relay>;
  private client!: SocketClient;
  private onReady = (): void => {};
  private unansweredSince: number | null = null;
  private readonly topics = new Map<string, (content: string) => void>();
  private announcement: (() => void) | null = null;

  constructor(private readonly url: string) {
    this.ready = new Promise((resolve) => {
      this.onReady = () => resolve(this);
    });
    this.dial();
  }

  get isOpen(): boolean {
    const isAnswering = Date.now() - (this.unansweredSince ?? Date.now()) < REDIAL_MS;
    return isAnswering && this.client.socket.readyState === WebSocket.OPEN;
  }

  dial(): void {
    this.client?.close?.();
    this.client = makeSocket(
      this.url,
      (text) => this.hear(text),
      () => this.catchUp(),
    );
    void this.client.ready.then(() => this.catchUp());
  }

  listen(topic: string, onContent: (content: string) => void): void {
    this.topics.set(topic, onContent);
    this.request(topic);
  }

  async publish(topic: string, content: string): Promise<void> {
    this.unansweredSince ??= Date.now();
    this.client.send(await createEvent(topic, content));
  }

  announce(topic: string, content: string): void {
    // A relay takes two like events of one second for one.
    const unique = (): string => JSON.stringify({ ...JSON.parse(content), nonce: Math.random() });
    this.announcement = () => void this.publish(topic, unique());
    this.announcement();
  }

  close(): void {
    this.client.close?.();
  }

  private request(topic: string): void {
    const [type, id, { since: _since, ...filter }] = JSON.parse(subscribe(topic, topic));
    this.client.send(JSON.stringify([type, id, filter]));
  }

  private catchUp(): void {
    this.unansweredSince = null;
    this.onReady();
    for (const topic of this.topics.keys()) this.request(topic);
    this.announcement?.();
  }

  private hear(text: string): void {
    this.unansweredSince = null;
    const message = parseJson(RelayMessageSchema, text);
    if (message?.[0] === 'EVENT') this.topics.get(message[1])?.(message[2].content);
    else if (message) this.refusal = message[2] ? null : message[3];
  }
}

/** The relays of one room. */
export class Relays {
  readonly joinRoom: JoinRoom;
  /** Called when another device answers this one. */
  onAnswer: () => void = () => {};
  private readonly relays: readonly Relay[];
  private readonly watchdog = setInterval(() => {
    if (!this.relays.some(({ isOpen }) => isOpen)) for (const relay of this.relays) relay.dial();
  }, REDIAL_MS);

  constructor(urls: readonly string[], role: Role, isSearching: () => boolean) {
    const other: Role = role === 'host' ? 'guest' : 'host';
    this.relays = urls.map((url) => new Relay(url));
    this.joinRoom = createTopicStrategy<Relay>({
      init: () => this.relays.map((relay) => relay.ready),
      subscribeTopic: (relay, topic, onMessage, { kind }) => {
        relay.listen(kind === 'root' ? topic + other : topic, (content) => {
          if (kind === 'self') this.onAnswer();
          void onMessage(topic, content);
        });
        return () => relay.close();
      },
      publishTopic: async (relay, topic, message, { kind }) => {
        const content = typeof message === 'string' ? message : JSON.stringify(message);
        if (kind === 'signal') return relay.publish(topic, content);
        relay.announce(topic + role, content);
        return { nextAnnounceMs: ANNOUNCE_MS[isSearching() ? 'searching' : 'settled'] };
      },
    });
  }

  get isAnyWorking(): boolean {
    return this.relays.some(({ isOpen, refusal }) => isOpen && refusal === null);
  }

  get blameClock(): boolean {
    return this.relays.some(({ refusal }) => ABOUT_TIME.test(refusal ?? ''));
  }

  close(): void {
    clearInterval(this.watchdog);
    for (const relay of this.relays) relay.close();
  }
}
