import type * as v from 'valibot';
import { HEARTBEAT_MS, MESSAGE_RATE, SILENCE_MS } from './limits';
import type { Match } from './match';
import { PacketExchange, type PacketResult } from './packet-exchange';
import { type Packet, PacketSchema, parseJson, type RaceSteps, type Snapshot, writePacket } from './protocol';
import { Race } from './race';
import { Rollback } from './rollback';
import type { Channel, Transport } from './transport';

/** After a longer tick the page was frozen, and what the peer sent meanwhile has not been read yet. */
const LONGEST_TICK_MS = 500;
const RACE_SEND_MS = 50;

/** A match's steps on their way between two devices. */
interface Stream {
  readonly match: Match;
  readonly sync: number;
  readonly theirs: readonly number[];
  readonly ours: readonly number[];
  readonly packets: PacketExchange | null;
  /** In a race, by seat: how many steps the peer has. */
  readonly sent: number[];
}

/** The connection to one other device. It holds that device to the limits, and carries a match's steps. */
export class Link<Incoming, Outgoing> {
  silentMs = 0;
  private sinceHeartbeatMs = 0;
  private sinceRaceStepsMs = 0;
  private allowance: number = MESSAGE_RATE.burst;
  private stream: Stream | null = null;

  constructor(
    private readonly transport: Transport,
    readonly peer: string,
    private readonly schema: v.GenericSchema<unknown, Incoming>,
    private readonly longestMessage: number,
  ) {}

  get isSilent(): boolean {
    return this.silentMs >= SILENCE_MS;
  }

  get slowdown(): number {
    return this.stream?.packets?.slowdown ?? 0;
  }

  send(message: Outgoing | RaceSteps): void {
    this.transport.send(this.peer, JSON.stringify(message), 'reliable');
  }

  /** Null if the message breaks a limit or its schema. */
  read(text: string, channel: Channel): Incoming | { type: 'packet'; packet: Packet } | null {
    this.silentMs = 0;
    if (--this.allowance < 0 || text.length > this.longestMessage) return null;
    if (channel === 'reliable') return parseJson(this.schema, text);
    const packet = parseJson(PacketSchema, text);
    return packet && { type: 'packet', packet };
  }

  tick(elapsedMs: number, heartbeat: Outgoing): void {
    const { perSecond, burst } = MESSAGE_RATE;
    this.allowance = Math.min(burst, this.allowance + (elapsedMs * perSecond) / 1000);
    this.silentMs += Math.min(elapsedMs, LONGEST_TICK_MS);
    this.sinceHeartbeatMs += elapsedMs;
    this.sinceRaceStepsMs += elapsedMs;
    this.stream?.packets?.tick(elapsedMs);
    if (this.sinceHeartbeatMs >= HEARTBEAT_MS) {
      this.sinceHeartbeatMs = 0;
      this.send(heartbeat);
    }
    this.sendSteps();
  }

  /** Carries the steps that follow the snapshot. Those of the seats in `theirs` come from the peer. */
  follow(match: Match, sync: number, snapshot: Snapshot, theirs: readonly number[]): void {
    const ours = match.allSeats.filter((seat) => !theirs.includes(seat));
    const sent = snapshot.tracks.map((track) => track.length);
    const start = { round: snapshot.round, ack: Math.min(...match.allSeats.map((seat) => sent[seat] ?? 0)) };
    const { play } = match;
    const packets = play instanceof Rollback ? new PacketExchange(play, sync, theirs, ours, start) : null;
    this.stream = { match, sync, theirs, ours, packets, sent };
  }

  stopFollowing(): void {
    this.stream = null;
  }

  sendSteps(isUrgent = false): void {
    if (!this.stream) return;
    const { match, sync, ours, packets, sent } = this.stream;
    if (packets && (isUrgent || packets.isDue))
      this.transport.send(this.peer, writePacket(packets.nextPacket()), 'unordered');
    if (match.play instanceof Race && (isUrgent || this.sinceRaceStepsMs >= RACE_SEND_MS)) {
      const parts = match.play.partsAfter(sent, ours);
      if (parts.length === 0) return;
      this.sinceRaceStepsMs = 0;
      this.send({ type: 'raceSteps', sync, parts });
    }
  }

  receivePacket(packet: Packet, isGuest: boolean): PacketResult {
    return this.stream?.packets?.receive(packet, isGuest) ?? 'fine';
  }

  receiveRaceSteps({ sync, parts }: RaceSteps): PacketResult {
    const { stream } = this;
    const race = stream?.match.play;
    if (sync !== stream?.sync || !(race instanceof Race)) return 'fine';
    if (parts.some(({ seat }) => !stream.theirs.includes(seat))) return 'broke';
    return parts.every((part) => race.receivePart(part)) ? 'fine' : 'split';
  }
}
