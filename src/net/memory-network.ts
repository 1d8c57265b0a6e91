import { Random } from '../engine/random';
import type { Channel, OpenTransport, TransportListener } from './transport';

/** What the network does to each message, one way. The shares are in percent. */
export interface Weather {
  readonly delayMs: number;
  /** Up to this much more, drawn for each message, which reorders them. */
  readonly jitterMs?: number;
  readonly loss?: number;
  readonly duplication?: number;
}

interface Flight {
  readonly at: number;
  readonly guest: string;
  readonly deliver: () => void;
}

const HOST = 'host';
/** A lost reliable message is sent again after a round trip and this. */
const RETRY_MS = 200;

/** A host and its guests in memory, for tests and the benchmark. Time passes only by `tick`. */
export class MemoryNetwork {
  /** Hears everything that is sent. */
  onSend: (from: string, to: string, text: string, channel: Channel) => void = () => {};
  private now = 0;
  private flights: Flight[] = [];
  private readonly random: Random;
  private readonly listeners = new Map<string, TransportListener>();
  /** Guests that are connected to the host, and devices whose network has gone. */
  private readonly connected = new Set<string>();
  private readonly unplugged = new Set<string>();
  private readonly dropped = new Set<string>();
  private readonly lastReliable = new Map<string, number>();

  constructor(
    public weather: Weather,
    seed = 1,
  ) {
    this.random = new Random(seed);
  }

  /** A guest's, by any name, or the host's. To open one again is to reload that page. */
  transport(name: string = HOST): OpenTransport {
    return (listener) => {
      this.disconnect(name);
      this.dropped.delete(name);
      this.listeners.set(name, listener);
      const network = this;
      const isOpen = (): boolean => this.listeners.get(name) === listener;
      return {
        get obstacle() {
          return network.unplugged.has(name) ? 'offline' : null;
        },
        send: (to, text, channel) => isOpen() && this.send(name, to, text, channel),
        drop: (peer) => this.dropped.add(peer),
        close: () => isOpen() && this.listeners.delete(name),
      };
    };
  }

  setPlugged(name: string, isPlugged: boolean): void {
    if (isPlugged) this.unplugged.delete(name);
    else {
      this.unplugged.add(name);
      this.disconnect(name);
    }
  }

  tick(elapsedMs: number): void {
    this.now += elapsedMs;
    const isUp = (name: string): boolean => this.listeners.has(name) && !this.unplugged.has(name);
    for (const guest of this.listeners.keys()) {
      if (guest === HOST || this.connected.has(guest) || this.dropped.has(guest)) continue;
      if (!isUp(guest) || !isUp(HOST)) continue;
      this.connected.add(guest);
      this.listeners.get(HOST)?.connected(guest);
      this.listeners.get(guest)?.connected(HOST);
    }
    for (;;) {
      const due = this.flights.filter(({ at }) => at <= this.now).sort((one, other) => one.at - other.at);
      if (due.length === 0) return;
      this.flights = this.flights.filter(({ at }) => at > this.now);
      for (const { deliver } of due) deliver();
    }
  }

  private disconnect(name: string): void {
    for (const guest of this.connected) {
      if (name !== HOST && name !== guest) continue;
      this.connected.delete(guest);
      this.flights = this.flights.filter((flight) => flight.guest !== guest);
      this.listeners.get(HOST)?.disconnected(guest);
      this.listeners.get(guest)?.disconnected(HOST);
    }
  }

  private send(from: string, to: string, text: string, channel: Channel): void {
    const guest = from === HOST ? to : from;
    if (!this.connected.has(guest) || this.dropped.has(guest)) return;
    this.onSend(from, to, text, channel);
    const { random, weather } = this;
    const { delayMs, jitterMs = 0, loss = 0, duplication = 0 } = weather;
    const arrival = (): number => this.now + delayMs + random.between(0, jitterMs);
    const deliver = (): void => this.listeners.get(to)?.received(from, text, channel);
    if (channel === 'unordered') {
      const copies = random.percent(loss) ? 0 : 1 + Number(random.percent(duplication));
      for (let copy = 0; copy < copies; copy++) this.flights.push({ at: arrival(), guest, deliver });
      return;
    }
    let at = arrival();
    while (random.percent(loss)) at += 2 * delayMs + RETRY_MS;
    at = Math.max(at, this.lastReliable.get(`${from} ${to}`) ?? 0);
    this.lastReliable.set(`${from} ${to}`, at);
    this.flights.push({ at, guest, deliver });
  }
}
