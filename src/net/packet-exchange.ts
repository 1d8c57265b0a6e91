import { MOST_STEPS_AHEAD, MOST_STEPS_SENT } from './limits';
import type { Packet } from './protocol';
import type { Rollback } from './rollback';
import { readTrack, writeTrack } from './track';

/** Every packet repeats what has not been acknowledged, so one that is lost costs no more than this. */
const RESEND_MS = 60;
const IDLE_RESEND_MS = 250;
/** Time sync, as in GGPO: of two devices, the one that is ahead makes its steps longer. */
const SYNC = { averageMs: 500, toleratedSteps: 0.35, perStep: 0.12, most: 0.6 } as const;

/** `turn`: it had a command that others should have at once. `split`: the two games differ. `broke`: a limit. */
export type PacketResult = 'fine' | 'turn' | 'split' | 'broke';

/** The packets of one match between this device and one other. */
export class PacketExchange {
  private peer: Pick<Packet, 'round' | 'step' | 'lead' | 'ack'>;
  /** The oldest of its digests that this device has not been able to compare yet. */
  private claim: Pick<Packet, 'confirmed' | 'digest'> | null = null;
  private lead = 0;
  private sinceSentMs = Number.POSITIVE_INFINITY;
  private sent = { step: -1, ack: -1, confirmed: -1 };

  /** `theirs` are the seats whose commands come from the peer, and `ours` those that go to it. */
  constructor(
    private readonly rollback: Rollback,
    private readonly sync: number,
    private readonly theirs: readonly number[],
    private readonly ours: readonly number[],
    /** What the peer has to begin with. */
    start: Pick<Packet, 'round' | 'ack'>,
  ) {
    this.peer = { ...start, step: start.ack, lead: 0 };
  }

  /** By what share this device should lengthen its steps, to let the peer catch up. */
  get slowdown(): number {
    const stepsAhead = (this.lead - this.peer.lead) / 2 - SYNC.toleratedSteps;
    return this.theirs.length > 0 ? Math.max(0, Math.min(SYNC.most, stepsAhead * SYNC.perStep)) : 0;
  }

  get isDue(): boolean {
    const { rollback, sent, peer } = this;
    const isQuiet =
      sent.ack === this.ack &&
      sent.confirmed === rollback.confirmedStep &&
      this.ours.every((seat) => rollback.tracks[seat].length <= peer.ack);
    return sent.step !== rollback.step || this.sinceSentMs >= (isQuiet ? IDLE_RESEND_MS : RESEND_MS);
  }

  tick(elapsedMs: number): void {
    const { rollback, peer } = this;
    this.sinceSentMs += elapsedMs;
    const lead = peer.round === rollback.round ? rollback.step - peer.step : 0;
    this.lead += (lead - this.lead) * Math.min(1, elapsedMs / SYNC.averageMs);
  }

  nextPacket(): Packet {
    const { rollback, peer, ack, sync } = this;
    const { round, step, confirmedStep: confirmed } = rollback;
    // A peer that is still in the round before needs that round's last commands, and none of the next.
    const end = Math.min(peer.ack + MOST_STEPS_SENT, rollback.endOf(peer.round));
    const tracks = rollback.tracks.map((track, seat) =>
      this.ours.includes(seat) && peer.round <= round ? writeTrack(track.slice(peer.ack, end)) : '',
    );
    this.sinceSentMs = 0;
    this.sent = { step, ack, confirmed };
    const lead = Math.round(this.lead * 10) / 10;
    const digest = rollback.digestAt(confirmed) as number;
    return {
      sync,
      round,
      step,
      lead,
      ack,
      tracksRound: peer.round,
      from: peer.ack,
      tracks,
      confirmed,
      digest,
    };
  }

  /** With `isGuest`, the sender is held to its own seats and to the limit on steps ahead. */
  receive(packet: Packet, isGuest: boolean): PacketResult {
    const { rollback, peer } = this;
    if (packet.sync !== this.sync) return 'fine';
    const isThisRound = packet.tracksRound === rollback.round;
    const isAllowed = (text: string, seat: number): boolean =>
      text === '' ||
      (this.theirs.includes(seat) &&
        (!isThisRound || packet.from + text.length <= rollback.step + MOST_STEPS_AHEAD));
    if (isGuest && !packet.tracks.every(isAllowed)) return 'broke';

    if (packet.round > peer.round) this.peer = packet;
    else if (packet.round === peer.round)
      this.peer = {
        ...(packet.step >= peer.step ? packet : peer),
        ack: Math.max(peer.ack, packet.ack),
      };
    const tracks = packet.tracks.map((text, seat) => (this.theirs.includes(seat) ? readTrack(text) : []));
    const added = isThisRound ? rollback.receive(packet.from, tracks) : [];
    if (this.hasSplit(packet)) return 'split';
    return added.some((command) => command !== null) ? 'turn' : 'fine';
  }

  private get ack(): number {
    const { tracks, confirmedStep } = this.rollback;
    return this.theirs.length > 0
      ? Math.min(...this.theirs.map((seat) => tracks[seat].length))
      : confirmedStep;
  }

  private hasSplit(packet: Packet): boolean {
    const { rollback } = this;
    const claims = this.claim ? [this.claim, packet] : [packet];
    this.claim = claims.find(({ confirmed }) => confirmed > rollback.confirmedStep) ?? null;
    return claims.some(({ confirmed, digest }) => (rollback.digestAt(confirmed) ?? digest) !== digest);
  }
}
