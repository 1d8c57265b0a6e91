import { InputError } from '../engine/input-error';
import { MOST_FROM_HOST, SEARCH_MS } from './limits';
import { Link } from './link';
import { Match } from './match';
import {
  type GuestMessage,
  type HostMessage,
  HostMessageSchema,
  type MatchStatus,
  type Person,
  type Refusal,
  type RoomState,
} from './protocol';
import { Race } from './race';
import { type Problem, Room, type RoomOptions } from './room';
import type { Channel } from './transport';

/** A room as a guest has it: it knocks, follows the host's word, and sends its own seats' commands. */
export class GuestRoom extends Room {
  private link: Link<HostMessage, GuestMessage> | null = null;
  /** Other devices that claim to be the host. After its reload, one of them is. */
  private readonly standIns = new Set<string>();
  private people = this.options.people;
  private searchedMs = 0;
  private hasAnswer = false;
  private hasQuit = false;
  /** The match that ended here for want of its host, and stays ended if the host returns. */
  private abandoned: number | null = null;
  private hostMsLeft: number | null = null;
  /** The room as the host last told it. */
  private hostsState: RoomState | null = null;

  /** `token` is this guest's secret. With the same one it gets its seats back. */
  constructor(
    options: RoomOptions,
    private readonly token: string,
  ) {
    super(options);
  }

  get problem(): Problem | null {
    if (this.refusal || this.isConnected) return this.refusal;
    return this.transport.obstacle ?? (!this.state && this.searchedMs >= SEARCH_MS ? 'noRoom' : null);
  }

  get isConnected(): boolean {
    return this.link !== null && !this.link.isSilent && this.hasAnswer;
  }

  get slowdown(): number {
    return this.link?.slowdown ?? 0;
  }

  tick(elapsedMs: number): void {
    if (this.refusal) return;
    const { link, state, match } = this;
    const [standIn] = this.standIns;
    if (standIn && (!link || link.isSilent)) this.greet(standIn);
    link?.tick(elapsedMs, { type: 'heartbeat', playing: this.playing });
    this.searchedMs = this.isConnected ? 0 : this.searchedMs + elapsedMs;
    if (!state || this.isConnected) {
      this.hostMsLeft = null;
      this.state = this.hostsState;
      return;
    }
    // With no word from the host, this device does the counting.
    const [host, ...others] = state.members;
    this.hostMsLeft = Room.countDown(this.hostMsLeft ?? host.msLeft, true, elapsedMs);
    this.state = { ...state, members: [{ ...host, msLeft: this.hostMsLeft }, ...others] };
    if (this.hostMsLeft === 0 && match && !match.isOver) this.abandon(match);
  }

  override setPlaying(match: Match | null): void {
    const before = this.playing;
    super.setPlaying(match);
    if (this.playing !== before) this.link?.send({ type: 'heartbeat', playing: this.playing });
  }

  setPeople(people: readonly Person[]): void {
    this.people = people;
    this.link?.send({ type: 'people', people: [...people] });
  }

  quitMatch(): void {
    const { match, link } = this;
    if (!match) return;
    link?.sendSteps(true);
    this.hasQuit = true;
    link?.send({ type: 'quit', match: match.id });
    // Its race ends on the step that the host has just been sent.
    if (match.play instanceof Race) match.setStatus(this.asSeenHere(match.status));
    this.onChange();
  }

  leave(): void {
    this.link?.sendSteps(true);
    this.link?.send({ type: 'leave' });
    this.end('closed');
  }

  protected sendSteps(): void {
    this.link?.sendSteps();
  }

  protected connected(peer: string): void {
    if (this.link && !this.link.isSilent && this.link.peer !== peer) this.standIns.add(peer);
    else this.greet(peer);
  }

  protected disconnected(peer: string): void {
    this.standIns.delete(peer);
    if (this.link?.peer === peer) this.link = null;
  }

  protected received(peer: string, text: string, channel: Channel): void {
    const { link } = this;
    if (link?.peer !== peer) return;
    const message = link.read(text, channel);
    this.hasAnswer = true;
    if (!message) this.end('broke');
    else if (message.type === 'refused') this.end(message.reason);
    else if (message.type === 'state') this.takeState(message.you, message.state);
    else if (message.type === 'sync') this.takeSync(link, message);
    // The host compares the digests, and sends the repair.
    else if (message.type === 'packet') link.receivePacket(message.packet, false);
    else if (message.type === 'raceSteps') {
      const result = link.receiveRaceSteps(message);
      if (result === 'split' || result === 'broke') this.end(result);
    }
  }

  private greet(peer: string): void {
    this.standIns.delete(peer);
    this.hasAnswer = false;
    this.link = new Link(this.transport, peer, HostMessageSchema, MOST_FROM_HOST);
    this.link.send({ type: 'hello', version: this.version });
    this.link.send({ type: 'knock', token: this.token, people: [...this.people] });
    if (this.hasQuit) this.quitMatch();
  }

  /** The host may not have heard yet that this device has given up a race. */
  private asSeenHere(status: MatchStatus): MatchStatus {
    const isOut = this.hasQuit && this.match?.play instanceof Race;
    return isOut ? { ...status, out: [...new Set([...status.out, this.memberId])] } : status;
  }

  private takeState(you: number, state: RoomState): void {
    this.memberId = you;
    this.state = state;
    this.hostsState = state;
    // An ending counts from the sync that follows it, which has the last commands.
    if (state.match && state.match.id === this.match?.id)
      this.match.setStatus(this.asSeenHere({ ...state.match, ending: null }));
    else {
      this.match = null;
      this.link?.stopFollowing();
    }
    this.onChange();
  }

  private takeSync(
    link: Link<HostMessage, GuestMessage>,
    { sync, snapshot, isRepair }: Extract<HostMessage, { type: 'sync' }>,
  ): void {
    const status = this.state?.match;
    if (status?.id !== snapshot.id || this.abandoned === snapshot.id) return;
    if (!this.match) {
      const game = this.options.games.find(({ id }) => id === snapshot.setup.game);
      try {
        this.match = game ? new Match(game, snapshot, this.memberId, false) : null;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
      this.hasQuit = false;
    }
    const { match } = this;
    if (!match) {
      link.send({ type: 'leave' });
      this.end('otherVersion');
      return;
    }
    match.setStatus(this.asSeenHere(status));
    match.restore(snapshot);
    const theirs = match.allSeats.filter((seat) => !match.seats.includes(seat));
    link.follow(match, sync, snapshot, theirs);
    this.repairs += Number(isRepair);
    this.onChange();
  }

  private abandon(match: Match): void {
    this.abandoned = match.id;
    match.setStatus({ ...match.status, ending: 'hostGone' });
    this.quitMatch();
    this.link?.stopFollowing();
  }

  private end(refusal: Refusal): void {
    this.refusal ??= refusal;
    this.link = null;
    this.transport.close();
    const { match } = this;
    if (match && !match.isOver) this.abandon(match);
    else this.onChange();
  }
}
