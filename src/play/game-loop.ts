import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Commands } from '../engine/command';
import type { Direction } from '../engine/direction';
import type { GameEvent, RoundOutcome } from '../engine/events';
import type { RecordedGame } from '../engine/recorded-game';
import type { Scene } from '../engine/scene';
import { type State, stateOf } from '../engine/state';
import type { Frame, Ghost } from '../render/stage-api';
import type { Outfit } from '../storage/appearance';
import { createFrameLoop, type FrameLoop } from './frame-loop';

/** `step` comes with that step's events; `cut` is a jump to another moment; `status` is any other change. */
export type LoopUpdate =
  { readonly type: 'step'; readonly events: readonly GameEvent[] } | { readonly type: 'status' | 'cut' };

const LINGER_MS: Readonly<Record<RoundOutcome, number>> = {
  'life-lost': 900,
  'level-cleared': 900,
  'all-cleared': 3000,
  'round-over': 1800,
};
/** How long the glide takes in a game that moves only when pressed. */
const PRESS_GLIDE_MS = 110;
/** A still field stops its idle dance after this long, to spare the battery. */
const IDLE_MS = 8000;

/** A game laid out in real time. `play` runs it on the browser's frames; without them, `tick` says how much time has passed. */
export abstract class GameLoop {
  /** Stands still during a pause. */
  time = 0;
  /** How the last round ended, while that is still on screen. */
  roundEnd: { readonly scene: Scene; readonly outcome: RoundOutcome; readonly until: number } | null = null;
  /** 2 is twice as fast. */
  speed = 1;
  /** Whether the game begins with more than one life, and so shows how many are left. */
  readonly hasSpareLives: boolean;
  readonly startingScore: number;
  /** Whether the field may be drawn turned to fit the screen. */
  mayTurn: boolean;
  /** What each ghost wears, by its id. One that is left out looks like the player. */
  ghostOutfits?: readonly Outfit[];
  /** The latest change. A component that reads it is drawn again with each. */
  readonly update = signal<LoopUpdate>({ type: 'status' });
  /** `restored` lasts until play goes on, so that the pause can still say what caused it. */
  readonly picture = signal<'shown' | 'lost' | 'restored'>('shown');
  protected sinceStep = Number.POSITIVE_INFINITY;
  private changedAt = 0;
  private readonly frameListeners = new Set<() => boolean>();
  private clock: FrameLoop | null = null;
  private looks: Frame['looks'];

  constructor(public run: RecordedGame) {
    const { lives, score } = run.game.rules.create(run.setup);
    this.hasSpareLives = lives !== 1;
    this.startingScore = score;
    // Up in a puzzle is the same for two friends, whatever their screens.
    this.mayTurn = !run.canUndo && !run.game.isUpright?.(run.setup.options);
  }

  abstract get phase(): State['phase'];

  abstract tick(elapsedMs: number): void;

  /** The people's seats on this device. */
  get seats(): readonly number[] {
    return [...Array(this.run.people).keys()];
  }

  get scene(): Scene {
    return this.roundEnd?.scene ?? this.run.world;
  }

  /** How long a step lasts on screen. */
  get stepMs(): number {
    const { stepMs, isTurnBased } = this.scene;
    return (isTurnBased ? PRESS_GLIDE_MS : stepMs) / this.speed;
  }

  get wantsFrames(): boolean {
    return this.phase !== 'paused' && this.time - this.changedAt < IDLE_MS + this.stepMs;
  }

  /**
   * Keeps time until every caller has used the clean-up that it returns. `onFrame` follows each tick, and returns true
   * if it needs more frames than the game does.
   */
  play(onFrame = (): boolean => false): () => void {
    const listeners = this.frameListeners.add(onFrame);
    this.clock ??= createFrameLoop((elapsedMs) => {
      this.tick(elapsedMs);
      let isBusy = false;
      for (const listener of listeners) isBusy = listener() || isBusy;
      return this.wantsFrames || (isBusy && this.phase !== 'paused');
    });
    this.clock.wake();
    return () => {
      if (!listeners.delete(onFrame) || listeners.size > 0) return;
      this.clock?.stop();
      this.clock = null;
    };
  }

  setPictureLost(isLost: boolean): void {
    if (isLost) this.picture.value = 'lost';
    else if (this.picture.peek() === 'lost') this.picture.value = 'restored';
  }

  frame(): Frame {
    const progress = Math.min(1, this.sinceStep / this.stepMs);
    return {
      time: this.time,
      scene: this.scene,
      progress,
      aims: this.aims(),
      looks: this.looks,
      ownSeat: this.seats[0] ?? -1,
      ghosts: this.ghosts(),
    };
  }

  /** Says which snake each seat has. */
  setSeatLooks(looks: readonly number[]): void {
    if (`${looks}` === `${this.looks}`) return;
    this.looks = looks;
    this.emit({ type: 'status' });
  }

  state(): State {
    const state = stateOf(this.run.setup, this.scene);
    return { ...state, phase: this.phase, stepMs: state.stepMs / this.speed };
  }

  /** Hears every update from now on, each before the next step is taken. Returns its own clean-up. */
  subscribe(listener: (update: LoopUpdate) => void): () => void {
    const past = this.update.peek();
    return this.update.subscribe((update) => update !== past && listener(update));
  }

  /** One fact about the game, as a signal that changes only when the fact does. */
  derive<T>(read: () => T): ReadonlySignal<T> {
    return computed(() => this.update.value && read());
  }

  protected aims(): readonly (Direction | null)[] {
    return [];
  }

  protected ghosts(): readonly Ghost[] {
    return [];
  }

  protected emit(update: LoopUpdate): void {
    this.changedAt = this.time;
    this.update.value = update;
    this.clock?.wake();
  }

  protected takeStep(commands: Commands, unseen = false): void {
    this.showStep(this.run.step(...commands), unseen);
  }

  /** A step that is `unseen` is a cut, unless the round ends with it. */
  protected showStep(events: readonly GameEvent[], unseen = false): void {
    const scene = this.run.world.endedRound;
    for (const event of events)
      if (scene && event.type === 'round-end')
        this.roundEnd = { scene, outcome: event.outcome, until: this.time + LINGER_MS[event.outcome] };
    this.emit(unseen && this.run.world.phase === 'playing' ? { type: 'cut' } : { type: 'step', events });
  }

  protected clearRoundEnd(): void {
    this.roundEnd = null;
    this.sinceStep = Number.POSITIVE_INFINITY;
    this.emit({ type: 'status' });
  }
}
