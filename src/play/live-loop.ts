import type { Command } from '../engine/command';
import type { Direction } from '../engine/direction';
import { type Message, message } from '../engine/message';
import type { Playback } from '../engine/playback';
import { isFinished, snakeOf } from '../engine/scene';
import type { State } from '../engine/state';
import type { World } from '../engine/world';
import { CHORD_MS, type Chord } from '../input/chords';
import type { Ghost } from '../render/stage-api';
import { GameLoop } from './game-loop';
import { TurnQueue } from './turn-queue';

/** How much longer a step that would kill waits for a saving turn. */
export const LAST_MOMENT_MS = 60;
/** The same wait in a newcomer's first game, until they have turned once. */
export const FIRST_TURN_MS = 8000;
export const COUNTDOWN_BEAT_MS = 400;
/** Several people need longer, each to find their own snake. */
export const MATCH_BEAT_MS = 700;
const COUNTDOWN_BEATS = 3;
/** Once every person has been out for this many steps, the round runs this many times as fast. */
const HURRY = { afterSteps: 6, speed: 3 } as const;
const SKIPPED_STEPS_PER_FRAME = 12;
/** A frame longer than this, and than a step, is a stall, and the time lost in it is not made up. */
const STALL_MS = 50;

/** What the screen shows, which decides what a key does. The countdown counts as `playing`. */
export type Mode = 'title' | 'playing' | 'paused' | 'finished';

/** A game under people's control: the fixed step, a turn queue for each seat, the last-moment wait, and pausing. */
export class LiveLoop extends GameLoop {
  /** A recorded game that runs beside this one. */
  ghostGame: Playback | null = null;
  readonly mode = this.derive((): Mode => {
    const { world } = this.run;
    if (isFinished(world)) return 'finished';
    if (this.isPausedByPlayer) return this.pausedAs;
    return this.phase === 'ready' && world.step === 0 ? 'title' : 'playing';
  });
  readonly isMoving = this.derive(() => this.phase === 'playing');
  /** Set for a newcomer's first game. Their first turn or crash clears it. */
  awaitsFirstTurn = false;
  readonly isWaitingForTurn = this.derive(() => this.awaitsFirstTurn && this.inLastMoment);
  private readonly queues = Array.from({ length: this.run.people }, () => new TurnQueue());
  /** The round has been started, though its first step may not have been taken yet. */
  private started = false;
  private paused = false;
  private pausedAs: Mode = 'paused';
  private countdownMs = 0;
  private inLastMoment = false;
  /** Time still to pass before the first step after a pause, which gets a whole step's time to react. */
  private holdMs = 0;
  private readonly beatMs = this.run.game.multiplayer ? MATCH_BEAT_MS : COUNTDOWN_BEAT_MS;
  private stepsWithoutPeople = 0;
  private isSkipping = false;

  get phase(): State['phase'] {
    const { world } = this.run;
    if (isFinished(world)) return world.phase;
    if (this.paused) return 'paused';
    return this.started || this.roundEnd || !this.isRoundReady ? 'playing' : 'ready';
  }

  /** 3, 2 or 1 on the way out of a pause, or into a round for several; otherwise 0. */
  get countdown(): number {
    return Math.ceil(this.countdownMs / this.beatMs);
  }

  get isTurnBased(): boolean {
    return Boolean(this.run.world.isTurnBased);
  }

  /** Only rivals are left in this round. */
  get isHurrying(): boolean {
    return this.stepsWithoutPeople >= HURRY.afterSteps && this.phase === 'playing';
  }

  get maySkip(): boolean {
    return this.isHurrying;
  }

  override get stepMs(): number {
    return super.stepMs / (this.isHurrying ? HURRY.speed : 1);
  }

  override get wantsFrames(): boolean {
    return this.countdownMs > 0 || super.wantsFrames;
  }

  /** Any input starts a ready round. Null asks for no turn. */
  command(
    command: Command | null,
    { seat = this.seats[0], chord }: { seat?: number; chord?: Chord } = {},
  ): void {
    const { world, run } = this;
    const { game } = run;
    if (this.isPausedByPlayer || this.roundEnd || isFinished(run.world)) return;
    if (this.phase === 'ready') {
      if (game.multiplayer) this.startCountdown();
      else this.startRound();
    }
    const queue = this.queues[seat];
    const facing = snakeOf(this.scene, seat)?.heading;
    if (!facing || !this.seats.includes(seat)) return;
    if (chord === 'completes') queue.withdraw(queue.openChord);
    if (this.inLastMoment && command && this.saves(seat, facing, command)) queue.clear();
    // The last direction given in the countdown is the first move.
    if (this.paused && command && (command === facing || game.rules.steer(world, facing, command, seat)))
      queue.clear();

    const before = queue.last?.heading ?? facing;
    const heading = command && game.rules.steer(world, before, command, seat);
    const stepsOn = this.isTurnBased && (command === null || command === before);
    const settlesAt = chord === 'opens' ? this.time + CHORD_MS : 0;
    // Rules that can refuse a press get every one as it was made, so that they can say so.
    const isJudged = this.isTurnBased && game.rules.intercept;
    const turn =
      heading || stepsOn || isJudged
        ? { command: heading || isJudged ? command : null, heading: heading ?? before, settlesAt }
        : undefined;
    if (turn) queue.add(turn);
    queue.openChord = chord === 'opens' ? turn : undefined;
    this.emit({ type: 'status' });
  }

  pause(as: 'paused' | 'title' = 'paused'): void {
    if (isFinished(this.run.world)) return;
    this.pausedAs = as;
    this.paused = true;
    this.started = false;
    this.countdownMs = 0;
    this.inLastMoment = false;
    this.clearQueues();
    if (this.roundEnd) this.clearRoundEnd();
    else this.emit({ type: 'status' });
  }

  override setPictureLost(isLost: boolean): void {
    super.setPictureLost(isLost);
    if (isLost) this.pause();
  }

  resume(): void {
    if (!this.paused || this.countdownMs > 0 || this.picture.peek() === 'lost') return;
    this.picture.value = 'shown';
    if (this.isRoundReady || this.isTurnBased) this.paused = false;
    else this.countdownMs = COUNTDOWN_BEATS * this.beatMs;
    this.emit({ type: 'status' });
  }

  /** Ends the game where it stands. */
  end(ending: Message = message('play.finished')): void {
    if (isFinished(this.run.world)) return;
    Object.assign(this.run.world, { phase: 'over', ending });
    this.paused = false;
    this.countdownMs = 0;
    this.emit({ type: 'status' });
  }

  /** The player has been shown a hint, which no undo or reload takes back. */
  markHinted(): void {
    this.run.markHinted();
    this.emit({ type: 'status' });
  }

  /** Plays the rest of a hurrying round unseen. */
  skipRound(): void {
    this.isSkipping = this.maySkip;
  }

  tick(elapsedMs: number): void {
    if (this.paused) {
      this.countDown(elapsedMs);
      return;
    }
    const { stepMs } = this;
    const stalled = elapsedMs > Math.max(stepMs, STALL_MS) && !this.inLastMoment;
    this.time += elapsedMs;
    this.sinceStep = stalled ? stepMs : this.sinceStep + elapsedMs;
    this.holdMs = Math.max(0, this.holdMs - elapsedMs);
    if (this.roundEnd && this.time >= this.roundEnd.until) this.clearRoundEnd();
    for (let steps = 0; this.isSkipping && steps < SKIPPED_STEPS_PER_FRAME; steps++) this.step();
    while (this.phase === 'playing' && !this.roundEnd && this.isStepDue()) this.step();
  }

  /** What the next turn is judged against. */
  protected get world(): World {
    return this.run.world;
  }

  /** The round's first step has not been taken. */
  protected get isRoundReady(): boolean {
    return this.run.world.phase === 'ready';
  }

  protected get isPausedByPlayer(): boolean {
    return this.paused && this.countdownMs === 0;
  }

  /** Whether a step that is due has to wait for another device. */
  protected get isStalled(): boolean {
    return false;
  }

  protected startCountdown(): void {
    if (this.isRoundReady) this.startRound();
    this.paused = true;
    this.inLastMoment = false;
    this.countdownMs = COUNTDOWN_BEATS * this.beatMs;
  }

  protected clearQueues(): void {
    for (const queue of this.queues) queue.clear();
  }

  protected override aims(): readonly (Direction | null)[] {
    if (this.roundEnd) return [];
    const { world } = this;
    const { game } = this.run;
    return this.queues.map(
      (queue, seat) => queue.first?.heading ?? game.rules.pendingHeading?.(world, seat) ?? null,
    );
  }

  protected override ghosts(): readonly Ghost[] {
    const ghostGame = this.ghostGame?.run.world;
    return ghostGame && ghostGame.step === this.scene.step && ghostGame.level === this.scene.level
      ? [{ id: 0, scene: ghostGame }]
      : [];
  }

  private countDown(elapsedMs: number): void {
    if (this.countdownMs === 0) return;
    const beat = this.countdown;
    this.countdownMs = Math.max(0, this.countdownMs - Math.min(elapsedMs, this.beatMs));
    if (this.countdownMs === 0) {
      this.paused = false;
      this.holdMs = this.stepMs;
      this.sinceStep = Math.min(this.sinceStep, this.stepMs);
    }
    if (this.countdown !== beat) this.emit({ type: 'status' });
  }

  private startRound(): void {
    this.started = true;
    this.sinceStep = this.stepMs;
  }

  private saves(seat: number, facing: Direction, command: Command): boolean {
    const { world } = this;
    const { rules } = this.run.game;
    return rules.steer(world, facing, command, seat) !== null && !rules.wouldCrash(world, command, seat);
  }

  private isAnyoneAboutToCrash(): boolean {
    const { world, queues } = this;
    const { rules } = this.run.game;
    return this.seats.some(
      (seat) => snakeOf(world, seat) && rules.wouldCrash(world, queues[seat].first?.command ?? null, seat),
    );
  }

  private isStepDue(): boolean {
    const settled = this.queues.every(({ first }) => !first || first.settlesAt <= this.time);
    if (this.isTurnBased) return settled && this.queues.some(({ first }) => first);
    const { stepMs } = this;
    if (this.sinceStep < stepMs) return false;
    if (!settled || this.holdMs > 0 || this.isStalled) {
      this.sinceStep = stepMs;
      return false;
    }
    if (!this.isAnyoneAboutToCrash()) return true;
    const beginsToWait = this.awaitsFirstTurn && !this.inLastMoment;
    this.inLastMoment = true;
    if (beginsToWait) this.emit({ type: 'status' });
    return this.sinceStep >= stepMs + (this.awaitsFirstTurn ? FIRST_TURN_MS : LAST_MOMENT_MS);
  }

  private countStepWithoutPeople(): void {
    const { world, game } = this.run;
    const areOut =
      game.multiplayer?.comesBack(world.options) === false &&
      world.phase === 'playing' &&
      this.queues.every((_, seat) => !snakeOf(world, seat));
    this.stepsWithoutPeople = areOut ? this.stepsWithoutPeople + 1 : 0;
    this.isSkipping &&= areOut;
    if (this.stepsWithoutPeople === HURRY.afterSteps) this.emit({ type: 'status' });
  }

  private step(): void {
    if (this.inLastMoment || this.queues[0]?.first?.command) this.awaitsFirstTurn = false;
    this.sinceStep = this.inLastMoment || this.isTurnBased ? 0 : this.sinceStep - this.stepMs;
    this.inLastMoment = false;
    this.started = false;
    this.ghostGame?.playTo(this.run.world.step + 1);
    this.takeStep(
      this.queues.map((queue) => queue.take()?.command ?? null),
      this.isSkipping,
    );
    this.countStepWithoutPeople();
    if (this.isRoundReady || isFinished(this.run.world)) this.clearQueues();
  }
}
