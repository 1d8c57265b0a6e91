import type { Commands } from '../engine/command';
import type { RecordedGame } from '../engine/recorded-game';
import { isFinished, type Scene } from '../engine/scene';
import type { World } from '../engine/world';
import type { Match } from '../net/match';
import type { Rollback, RollbackUpdate } from '../net/rollback';
import type { Room } from '../net/room';
import { RoomLoop } from './room-loop';

const UNSAID_STALL_MS = 600;

/** A match on one field. It shows the predicted scene, and its `run` and its events are the confirmed ones. */
export class RollbackLoop extends RoomLoop {
  /** How long the step that is due has been waiting for other devices. */
  stalledMs = 0;

  constructor(room: Room, match: Match) {
    super(room, match, (match.play as Rollback).run);
    this.rollback.onUpdate = (update) => this.hear(update);
  }

  get rollback(): Rollback {
    return this.match.play as Rollback;
  }

  override get awaited(): readonly number[] {
    return this.stalledMs >= UNSAID_STALL_MS
      ? this.rollback.awaited.filter((seat) => seat < this.run.people)
      : [];
  }

  override get scene(): Scene {
    const { world } = this.run;
    return this.roundEnd?.scene ?? (isFinished(world) ? world : this.rollback.prediction.scene);
  }

  override get stepMs(): number {
    return super.stepMs * (1 + this.room.slowdown);
  }

  override tick(elapsedMs: number): void {
    super.tick(elapsedMs);
    const isHeldUp = this.phase === 'playing' && !this.roundEnd && this.isStalled;
    this.stalledMs = isHeldUp && this.sinceStep >= this.stepMs ? this.stalledMs + elapsedMs : 0;
  }

  protected get currentRun(): RecordedGame {
    return this.rollback.run;
  }

  protected get waitsForOthers(): boolean {
    return this.room.absent.length > 0;
  }

  protected get isCutShort(): boolean {
    return this.match.status.ending !== null;
  }

  protected get startsByItself(): boolean {
    return true;
  }

  protected override get world(): World {
    return this.rollback.prediction.world;
  }

  protected override get isRoundReady(): boolean {
    return this.rollback.step === this.rollback.round;
  }

  protected override get isStalled(): boolean {
    return !this.rollback.canStep;
  }

  protected override takeStep(commands: Commands): void {
    this.room.play(commands);
  }

  private hear(update: RollbackUpdate): void {
    if (update.type === 'restored') this.followRun();
    else if (update.type === 'commands') {
      this.followEnding();
      this.emit({ type: 'status' });
    } else {
      if (this.isRoundReady) this.clearQueues();
      this.showStep(update.events);
    }
  }
}
