import type { MessageAction, Room } from '@trystero-p2p/core';
import { MOST_FROM_GUEST, MOST_FROM_HOST } from '../net/limits';
import type { Channel, Obstacle, Transport, TransportListener } from '../net/transport';
import type { NetworkSettings } from './network-settings';
import { Relays, type Role } from './relays';

/** How long the relays, and then a direct route, are tried for before the player is told. Trying goes on. */
const PATIENCE_MS = { relay: 6000, route: 9000 } as const;
/** Time for the last words to arrive before a connection is closed. */
const FAREWELL_MS = 500;
/** Both sides open it under the same number, so it needs no negotiation. */
const UNORDERED = { negotiated: true, id: 9, ordered: false, maxRetransmits: 0 } as const;
const MOST_BYTES_PER_CHARACTER = 3;

interface Peer {
  readonly connection: RTCPeerConnection;
  readonly unordered: RTCDataChannel;
  /** Trystero sends a long message in pieces, and a short one would overtake it. */
  sending: Promise<void>;
}

/** WebRTC data channels between a host and each guest, through Trystero. */
export class WebRtcTransport implements Transport {
  private readonly peers = new Map<string, Peer>();
  private readonly relays: Relays;
  private readonly room: Room;
  private readonly reliable: MessageAction<string>;
  private relayWorkedAt = Date.now();
  /** Since when a device has been answering through the relays, with no connection made. */
  private answeredAt: number | null = null;
  private hasRouteFailed = false;
  private isClosed = false;

  constructor(
    { relays, iceServers }: NetworkSettings,
    code: string,
    private readonly role: Role,
    private readonly listener: TransportListener,
  ) {
    const urls = relays.map((relay) => new URL(relay, document.baseURI).href.replace(/^http/, 'ws'));
    this.relays = new Relays(urls, role, () => this.isSearching);
    this.relays.onAnswer = () => {
      if (this.isSearching) this.answeredAt ??= Date.now();
    };
    const maxReceiveBytes = (role === 'host' ? MOST_FROM_GUEST : MOST_FROM_HOST) * MOST_BYTES_PER_CHARACTER;
    // Without `iceServers` Trystero would use STUN servers of its own choice.
    const config = { appId: 'snake-garden', password: code, rtcConfig: { iceServers }, maxReceiveBytes };
    this.room = this.relays.joinRoom(config, code, {
      onJoinError: () => {
        this.hasRouteFailed = true;
      },
    });
    this.reliable = this.room.makeAction<string>('room', {
      onMessage: (data, { peerId }) => this.hear(peerId, data, 'reliable'),
    });
    this.room.onPeerJoin = (peer) => this.add(peer);
    this.room.onPeerLeave = (peer) => this.remove(peer);
  }

  get obstacle(): Obstacle | null {
    const now = Date.now();
    if (this.relays.isAnyWorking) {
      this.relayWorkedAt = now;
      // The guest is the one who is told: the host cannot know whose try has failed.
      if (!this.isSearching) return null;
      return this.hasRouteFailed || now - (this.answeredAt ?? now) >= PATIENCE_MS.route ? 'noRoute' : null;
    }
    if (this.relays.blameClock) return 'wrongClock';
    if (now - this.relayWorkedAt < PATIENCE_MS.relay / (navigator.onLine ? 1 : 4)) return null;
    return navigator.onLine ? 'noRelay' : 'offline';
  }

  send(id: string, text: string, channel: Channel): void {
    const peer = this.peers.get(id);
    if (!peer) return;
    if (channel === 'reliable')
      // A send fails only when the connection does, and that is reported by itself.
      peer.sending = peer.sending.then(() => this.reliable.send(text, { target: id })).catch(() => {});
    else if (peer.unordered.readyState === 'open' && peer.unordered.bufferedAmount < MOST_FROM_GUEST)
      peer.unordered.send(text);
  }

  drop(id: string): void {
    const peer = this.peers.get(id);
    this.peers.delete(id);
    setTimeout(() => peer?.connection.close(), FAREWELL_MS);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    for (const id of this.peers.keys()) this.drop(id);
    this.room.onPeerJoin = null;
    this.relays.close();
    setTimeout(() => void this.room.leave(), FAREWELL_MS);
  }

  private get isSearching(): boolean {
    return this.role === 'guest' && this.peers.size === 0;
  }

  private add(id: string): void {
    this.remove(id);
    const connection = this.room.getPeers()[id];
    const unordered = connection.createDataChannel('steps', UNORDERED);
    unordered.onmessage = ({ data }) => this.hear(id, data, 'unordered');
    this.peers.set(id, { connection, unordered, sending: Promise.resolve() });
    this.answeredAt = null;
    this.hasRouteFailed = false;
    this.listener.connected(id);
  }

  private remove(id: string): void {
    const peer = this.peers.get(id);
    if (!peer) return;
    this.peers.delete(id);
    // Trystero would keep it for two minutes, in case another room wanted it.
    peer.connection.close();
    this.listener.disconnected(id);
  }

  private hear(id: string, data: unknown, channel: Channel): void {
    if (this.peers.has(id)) this.listener.received(id, typeof data === 'string' ? data : '', channel);
  }
}
