import type { Commands } from '../engine/command';
import type { Playback } from '../engine/playback';
import type { RecordedGame } from '../engine/recorded-game';
import { isFinished } from '../engine/scene';
import type { State } from '../engine/state';
import { GameLoop } from './game-loop';

/** Where a playback's commands come from. */
export interface CommandSource {
  /** The next step's commands; `wait` if they are not known yet, `end` if there are none. */
  next(): Commands | 'wait' | 'end';
}

/** How long a new round is shown before it starts. */
const READY_MS = 600;
const LONGEST_FRAME_MS = 100;

/** A game that plays by itself: a replay, or the autopilot. */
export class PlaybackLoop extends GameLoop {
  paused = false;
  ended = false;
  readonly status = this.derive(() => (this.ended ? 'ended' : this.paused ? 'paused' : 'playing'));
  private startsAt = READY_MS;

  constructor(
    run: RecordedGame,
    private source: CommandSource,
  ) {
    super(run);
  }

  get phase(): State['phase'] {
    return this.paused && !isFinished(this.scene) ? 'paused' : this.scene.phase;
  }

  override get wantsFrames(): boolean {
    return !this.paused && (!this.ended || super.wantsFrames);
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.emit({ type: 'status' });
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.emit({ type: 'status' });
  }

  /** Carries on from another point of the game. */
  cutTo(run: RecordedGame, source: CommandSource): void {
    this.run = run;
    this.source = source;
    this.ended = false;
    this.roundEnd = null;
    this.sinceStep = this.stepMs;
    this.emit({ type: 'cut' });
  }

  tick(elapsedMs: number): void {
    if (this.paused) return;
    const passed = Math.min(elapsedMs, LONGEST_FRAME_MS);
    this.time += passed;
    this.sinceStep += passed;
    if (this.roundEnd) {
      if (this.time < this.roundEnd.until) return;
      this.clearRoundEnd();
      this.startsAt = this.time + READY_MS / this.speed;
    }
    if (this.time < this.startsAt) return;
    if (this.run.world.phase === 'ready') this.sinceStep = this.stepMs;

    while (!this.ended && !this.roundEnd && this.sinceStep >= this.stepMs) {
      const commands = isFinished(this.run.world) ? 'end' : this.source.next();
      if (commands === 'wait') {
        this.sinceStep = this.stepMs;
        return;
      }
      if (commands === 'end') {
        this.ended = true;
        this.emit({ type: 'status' });
        return;
      }
      this.sinceStep -= this.stepMs;
      this.takeStep(commands);
    }
  }
}

export function commandsOf(playback: Playback): CommandSource {
  return { next: () => (playback.done ? 'end' : playback.nextCommands()) };
}

export function playbackLoopOf(playback: Playback): PlaybackLoop {
  return new PlaybackLoop(playback.run, commandsOf(playback));
}
