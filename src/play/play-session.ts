import { signal } from '@preact/signals';
import type { GameEvent } from '../engine/events';
import { Playback } from '../engine/playback';
import type { RecordedGame } from '../engine/recorded-game';
import type { Recording } from '../engine/recording';
import { resultOfRun } from '../engine/run-result';
import { isFinished } from '../engine/scene';
import type { Split } from '../storage/best-splits';
import { newId } from '../storage/kind';
import type { CheckedRun } from '../storage/rivalry';
import type { Placing, Save } from '../storage/saves';
import type { ScoreConditions, ScoreTable } from '../storage/scores';
import { settings } from '../storage/settings';
import type { Launch } from './launch';
import { type LaunchTraits, traitsOf } from './launch-kinds';
import { LiveLoop } from './live-loop';
import { scoreTable } from './score-table';
import { SplitTimer } from './splits';

const ASSIST_SPEED = 0.5;

/** One game in play on this device. It writes nothing: `autosave.ts` and `scoring.ts` listen to it. */
export class PlaySession {
  readonly loop: LiveLoop;
  readonly traits: LaunchTraits;
  readonly id: string;
  readonly conditions: ScoreConditions;
  readonly table: ScoreTable | null;
  /** Null until scoring has entered the finished game. */
  readonly placing = signal<Placing | null>(null);
  readonly newMedals = signal<readonly string[]>([]);
  /** In a game for several: who is in the people's seats, for its replay. */
  people: Recording['people'];
  /** The times so far, in a game that has `splits`. */
  readonly splits = signal<readonly Split[]>([]);
  private readonly timer: SplitTimer;
  private eaten: number;
  private playedMs: number;

  /** A room brings a loop of its own. */
  constructor(
    played: RecordedGame | LiveLoop,
    readonly launch: Launch,
    saved?: Omit<Save, 'slot' | 'level'>,
    timer?: SplitTimer,
  ) {
    this.loop = played instanceof LiveLoop ? played : new LiveLoop(played);
    const { run } = this;
    const { game, setup } = run;
    const traits = traitsOf(game, launch);
    this.traits = traits;
    this.id = saved?.id ?? newId();
    this.conditions = saved?.marks ?? {
      seeded: launch.seed !== undefined,
      assist: settings.value.assist,
      daily: traits.day ?? null,
    };
    this.table = traits.isRanked ? scoreTable(game, setup, this.conditions.assist) : null;
    this.timer = timer ?? new SplitTimer(run, this.conditions.assist);
    this.splits.value = this.timer.splits;
    this.people = saved?.recording.people;
    this.eaten = saved?.eaten ?? 0;
    this.playedMs = saved?.playedMs ?? 0;

    this.loop.speed = this.conditions.assist ? ASSIST_SPEED : 1;
    this.loop.ghostGame = traits.ghost && !traits.rival?.hidesGhost ? new Playback(game, traits.ghost) : null;
    if (traits.ghost && traits.rival) this.loop.ghostOutfits = [traits.rival.from.outfit];
    // Nobody chose the sides of a preset game's field.
    if (traits.isPreset && !run.canUndo) this.loop.mayTurn = true;
    this.loop.subscribe((update) => update.type === 'step' && this.count(update.events));
  }

  get run(): RecordedGame {
    return this.loop.run;
  }

  /** The seats that are steered on this device. */
  get seats(): readonly number[] {
    return this.loop.seats;
  }

  /** Among several, one of this device's people has won. */
  get hasWon(): boolean {
    const { game, world, setup } = this.run;
    const winners = game.multiplayer?.winners(world, setup.options);
    return world.phase === 'won' && (winners?.some((seat) => this.seats.includes(seat)) ?? true);
  }

  /** Whether there is a game that a new one would replace. */
  get isUnderWay(): boolean {
    return this.run.world.step > 0 && !isFinished(this.run.world);
  }

  /** A hint counts even before the first step. */
  get isWorthSaving(): boolean {
    const { world } = this.run;
    return this.isUnderWay || (Boolean(world.rating?.hinted) && !isFinished(world));
  }

  /** A medal is for the game as it comes: an easy level of one's own, or a late start, wins none. */
  get winsMedals(): boolean {
    const { game, setup } = this.run;
    return Boolean(this.table || game.hasUnrankedMedals?.(setup.options)) && setup.layouts.length === 0;
  }

  /** Scoring nothing is no record, even in an empty table, and nor is losing to a ghost. */
  get isRecord(): boolean {
    return (
      this.placing.value?.rank === 1 &&
      this.run.world.score > Math.max(this.loop.startingScore, this.traits.ghost?.score ?? 0)
    );
  }

  /** The game so far, as it is shared or watched again. */
  replay(): Recording {
    return { ...this.record(), assist: this.conditions.assist };
  }

  /** The same, with what it has reached. */
  checkedRun(): CheckedRun {
    return { recording: this.replay(), result: resultOfRun(this.run.world) };
  }

  toSave(): Save {
    const { id, conditions, eaten, playedMs, run } = this;
    const { slot, ghost, rival } = this.traits;
    const save = { slot: slot ?? '', id, recording: this.record(), level: run.world.level };
    return { ...save, marks: conditions, eaten, playedMs, ...(ghost && { ghost }), ...(rival && { rival }) };
  }

  private record(): Recording {
    return { ...this.run.save(), ...(this.people && { people: this.people }) };
  }

  private count(events: readonly GameEvent[]): void {
    this.playedMs += this.loop.stepMs;
    this.timer.afterStep(events);
    this.splits.value = this.timer.splits;
    for (const event of events) {
      if (
        event.type === 'eat' &&
        event.snake?.team === 'player' &&
        this.seats.includes(event.snake.seat ?? 0)
      )
        this.eaten++;
      if (event.type === 'undo') this.eaten = Math.min(this.eaten, this.run.world.score);
    }
  }
}
