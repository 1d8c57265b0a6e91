import { message } from '../engine/message';
import type { RecordedGame } from '../engine/recorded-game';
import { isFinished } from '../engine/scene';
import type { State } from '../engine/state';
import type { Match } from '../net/match';
import type { Room } from '../net/room';
import { LiveLoop } from './live-loop';

/** A live loop whose game is a room's match. It starts by itself, and stands still while the room waits for someone. */
export abstract class RoomLoop extends LiveLoop {
  /** It is held at the top of its countdown until everyone is back. */
  isWaiting = true;
  private isHidden = false;
  private hasFrames = false;

  constructor(
    readonly room: Room,
    readonly match: Match,
    run: RecordedGame,
  ) {
    super(run);
    this.startCountdown();
  }

  override get seats(): readonly number[] {
    return this.match.seats;
  }

  /** The seats whose commands have held this device up for long enough to say so. */
  get awaited(): readonly number[] {
    return [];
  }

  override get countdown(): number {
    return this.isWaiting ? 0 : super.countdown;
  }

  override get wantsFrames(): boolean {
    return super.wantsFrames || !(this.match.isOver || this.isPausedByPlayer);
  }

  override state(): State {
    const seats = this.match.seatsOf(this.match.member);
    return { ...super.state(), room: { seats, confirmedStep: this.run.world.step } };
  }

  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    this.followRoom();
  }

  /** A round cannot be skipped for the others. */
  override get maySkip(): boolean {
    return false;
  }

  /** There is no title to go back to. */
  override pause(): void {
    super.pause();
    this.followRoom();
  }

  override resume(): void {
    if (!this.isPausedByPlayer) return;
    super.resume();
    if (!this.isPausedByPlayer) this.startCountdown();
    this.emit({ type: 'status' });
  }

  override tick(elapsedMs: number): void {
    this.hasFrames = true;
    this.followRoom();
    if (this.phase === 'ready' && this.startsByItself) {
      this.startCountdown();
      this.emit({ type: 'status' });
    }
    if (!this.isWaiting) super.tick(elapsedMs);
  }

  /** Takes in whatever the room has done since the last call. */
  followRoom(): void {
    const { room, match } = this;
    const isPresent = this.hasFrames && !this.isHidden && !this.isPausedByPlayer;
    room.setPlaying(isPresent ? match : null);
    this.followRun();
    this.followEnding();
    const canWait = !this.roundEnd && !this.isPausedByPlayer && !isFinished(this.run.world);
    const waits = canWait && (!isPresent || this.waitsForOthers);
    if (waits === this.isWaiting) return;
    this.isWaiting = waits;
    if (waits) this.startCountdown();
    else match.hasBegun ||= canWait;
    this.emit({ type: 'status' });
  }

  protected followRun(): void {
    if (this.run === this.currentRun) return;
    this.run = this.currentRun;
    this.emit({ type: 'cut' });
  }

  protected followEnding(): void {
    if (!this.isCutShort || isFinished(this.run.world)) return;
    this.roundEnd = null;
    this.end(message(`room.ending.${this.match.status.ending ?? 'out'}`));
  }

  /** The match's own object, which a repair replaces. */
  protected abstract get currentRun(): RecordedGame;

  protected abstract get waitsForOthers(): boolean;

  /** Whether the round that is ready needs no press. */
  protected abstract get startsByItself(): boolean;

  /** Whether this device's game has been ended from outside its rules. */
  protected abstract get isCutShort(): boolean;
}
