/** `reliable` delivers each message once and in order. `unordered` may lose, repeat and reorder them. */
export type Channel = 'reliable' | 'unordered';

/** Why devices cannot meet. */
export type Obstacle = 'offline' | 'noRelay' | 'wrongClock' | 'noRoute';

export interface TransportListener {
  connected(peer: string): void;
  disconnected(peer: string): void;
  received(peer: string, text: string, channel: Channel): void;
}

/** Joins a host to each guest, and no guest to another. It reconnects by itself. */
export interface Transport {
  /** What stands in the way just now, as far as it can tell. */
  readonly obstacle: Obstacle | null;
  send(peer: string, text: string, channel: Channel): void;
  /** Delivers what has been sent to the peer, and then has no more to do with it. */
  drop(peer: string): void;
  close(): void;
}

export type OpenTransport = (listener: TransportListener) => Transport;
