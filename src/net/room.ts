import type { Commands } from '../engine/command';
import type { Game } from '../engine/game';
import { hash } from '../engine/hash';
import { REJOIN_MS } from './limits';
import type { Match } from './match';
import { type Member, type Person, PROTOCOL_VERSION, type Refusal, type RoomState } from './protocol';
import { Race } from './race';
import type { Obstacle, OpenTransport, Transport, TransportListener } from './transport';

/** A refusal is final. Any other problem passes by itself if its cause does. */
export type Problem = Refusal | Obstacle | 'noRoom';

export interface RoomOptions {
  readonly open: OpenTransport;
  readonly games: readonly Game[];
  readonly people: readonly Person[];
}

/** What the host and a guest have in common. It has no clock: `tick` says how much time has passed. */
export abstract class Room {
  /** Null until this device has been let in. */
  state: RoomState | null = null;
  memberId = 0;
  match: Match | null = null;
  /** How often this device's game had to be mended. */
  repairs = 0;
  /** Why this device is out of the room for good, if it is. */
  refusal: Refusal | null = null;
  /** Called when anything but a step has changed. */
  onChange: () => void = () => {};
  protected readonly transport: Transport;
  /** The match that is on this device's screen, and not paused. */
  protected playing: number | null = null;

  constructor(protected readonly options: RoomOptions) {
    const listener: TransportListener = {
      connected: (peer) => this.connected(peer),
      disconnected: (peer) => this.disconnected(peer),
      received: (peer, text, channel) => this.received(peer, text, channel),
    };
    this.transport = options.open(listener);
  }

  /** Devices play together only if they have the same protocol, and the same rules for every game. */
  protected get version(): string {
    const rules = this.options.games.map(({ id, rules }) => `${id} ${rules.version}`);
    return `${PROTOCOL_VERSION} ${hash(rules.join())}`;
  }

  abstract get problem(): Problem | null;

  /** Whether it is in touch with the host. */
  abstract get isConnected(): boolean;

  /** By what share this device should lengthen its steps, to let the others catch up. */
  abstract get slowdown(): number;

  /** The members that the match is waiting for. */
  get absent(): Member[] {
    const { match, state } = this;
    return state?.members.filter(({ id, msLeft }) => msLeft !== null && match?.needs(id)) ?? [];
  }

  abstract tick(elapsedMs: number): void;

  abstract setPeople(people: readonly Person[]): void;

  /** Gives up this match, and stays in the room. */
  abstract quitMatch(): void;

  abstract leave(): void;

  /** Goes without a word, as a page does that is reloaded. Its place is kept. */
  hangUp(): void {
    this.onChange = () => {};
    this.transport.close();
  }

  setPlaying(match: Match | null): void {
    this.playing = match?.id ?? null;
  }

  /** Plays one step, with this device's people's commands by seat. */
  play(commands: Commands): void {
    const play = this.match?.isOver ? null : this.match?.play;
    if (play instanceof Race) play.play(commands[0] ?? null);
    else play?.play(commands);
    this.sendSteps();
  }

  protected abstract sendSteps(): void;

  protected abstract connected(peer: string): void;

  protected abstract disconnected(peer: string): void;

  protected abstract received(...message: Parameters<TransportListener['received']>): void;

  /** Counts a member's time away. Null while it is here. */
  protected static countDown(msLeft: number | null, isAway: boolean, elapsedMs: number): number | null {
    if (!isAway) return null;
    return msLeft === null ? REJOIN_MS : Math.max(0, Math.floor(msLeft - elapsedMs));
  }
}
