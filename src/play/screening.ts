import type { Command } from '../engine/command';
import type { Game } from '../engine/game';
import { Playback } from '../engine/playback';
import type { Recording } from '../engine/recording';
import type { Run } from '../engine/run';
import { isFinished } from '../engine/scene';
import type { State } from '../engine/state';
import { Show } from './show';

/** Where a screening's commands come from. */
export interface Reel {
  /** The next step's command; `wait` if it is not known yet, `end` if there is none. */
  next(): Command | null | 'wait' | 'end';
}

/** How long a new round is shown before it starts. */
const READY_MS = 600;
const LONGEST_FRAME_MS = 100;

/** A game that plays by itself: a replay, or the autopilot. */
export class Screening extends Show {
  paused = false;
  ended = false;
  private startsAt = READY_MS;

  constructor(
    run: Run,
    private reel: Reel,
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
    this.tell({ type: 'status' });
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.tell({ type: 'status' });
  }

  /** Carries on from another point of the game. */
  cutTo(run: Run, reel: Reel): void {
    this.run = run;
    this.reel = reel;
    this.ended = false;
    this.aftermath = null;
    this.sinceStep = this.stepMs;
    this.tell({ type: 'cut' });
  }

  tick(elapsedMs: number): void {
    if (this.paused) return;
    const passed = Math.min(elapsedMs, LONGEST_FRAME_MS);
    this.time += passed;
    this.sinceStep += passed;
    if (this.aftermath) {
      if (this.time < this.aftermath.until) return;
      this.endAftermath();
      this.startsAt = this.time + READY_MS / this.speed;
    }
    if (this.time < this.startsAt) return;
    if (this.run.world.phase === 'ready') this.sinceStep = this.stepMs;

    while (!this.ended && !this.aftermath && this.sinceStep >= this.stepMs) {
      const command = isFinished(this.run.world) ? 'end' : this.reel.next();
      if (command === 'wait') {
        this.sinceStep = this.stepMs;
        return;
      }
      if (command === 'end') {
        this.ended = true;
        this.tell({ type: 'status' });
        return;
      }
      this.sinceStep -= this.stepMs;
      this.takeStep(command);
    }
  }
}

export function reelOf(playback: Playback): Reel {
  return { next: () => (playback.done ? 'end' : playback.nextCommand()) };
}

export function screenRecording(game: Game, recording: Recording, fromStep = 0): Screening {
  const playback = new Playback(game, recording).playTo(fromStep);
  return new Screening(playback.run, reelOf(playback));
}
