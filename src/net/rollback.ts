// Rollback. Each seat has a track of commands. A step for which every track has one is confirmed: it is played on
// `run`, is recorded, and never changes. This device plays on beyond it with its own commands and guesses for the
// rest, and whenever a command arrives, those steps are played again from a copy of the confirmed world.
// Commands given beyond what proves to be a round's last step are void, so tracks are cut there.
import type { Commands } from '../engine/command';
import { digestWorld } from '../engine/copy';
import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { RecordedGame } from '../engine/recorded-game';
import { isFinished } from '../engine/scene';
import type { Setup } from '../engine/setup';
import { MOST_STEPS_AHEAD } from './limits';
import { type Prediction, predict } from './prediction';
import { longerTrack, newCommands, type Track } from './track';

/** `step` is told once for each confirmed step. `restored` means that `run` is a new object. */
export type RollbackUpdate =
  | { readonly type: 'step'; readonly events: readonly GameEvent[] }
  | { readonly type: 'commands' }
  | { readonly type: 'restored' };

const DIGESTS_KEPT = 256;

export class Rollback {
  /** The confirmed game. */
  run: RecordedGame;
  tracks: Track[];
  /** The step that this device has played to. */
  step = 0;
  /** For the benchmark to compare with: nothing is predicted, and each step waits for everyone. */
  isLockstep = false;
  onUpdate: (update: RollbackUpdate) => void = () => {};
  /** The step after which each round began, of those that this device has seen. */
  private rounds = [0];
  private readonly digests = new Map<number, number>();
  private toldUpTo = 0;
  private latest: Prediction | null = null;

  /** `people` are the seats of this device's people, and `rivals` those that it thinks for. */
  constructor(
    private readonly game: Game,
    setup: Setup,
    public people: readonly number[],
    private rivals: readonly number[] = [],
  ) {
    this.run = new RecordedGame(game, setup);
    this.tracks = Array.from({ length: this.run.seats }, () => []);
    this.noteDigest();
  }

  get confirmedStep(): number {
    return this.run.world.step;
  }

  get round(): number {
    return this.rounds.at(-1) as number;
  }

  get isOver(): boolean {
    return isFinished(this.run.world);
  }

  get prediction(): Prediction {
    const { game, world } = this.run;
    this.latest ??= predict(game.rules, world, this.tracks, this.isLockstep ? 0 : this.step);
    return this.latest;
  }

  get canStep(): boolean {
    const isInReach = this.step - this.confirmedStep < (this.isLockstep ? 1 : MOST_STEPS_AHEAD);
    return isInReach && !this.isOver && !this.prediction.endsRound;
  }

  /** The seats whose commands hold this device up. */
  get awaited(): number[] {
    if (this.canStep || this.isOver) return [];
    return [...this.tracks.keys()].filter((seat) => this.tracks[seat].length <= this.confirmedStep);
  }

  /** The last step of the round that began after that one, if it has ended. */
  endOf(round: number): number {
    return this.rounds.find((start) => start > round) ?? Number.POSITIVE_INFINITY;
  }

  digestAt(step: number): number | undefined {
    return this.digests.get(step);
  }

  /** Plays one step, with this device's people's commands by seat. */
  play(commands: Commands): void {
    const { scene } = this.prediction;
    const { game, setup } = this.run;
    for (const seat of this.people) this.tracks[seat].push(commands[seat] ?? null);
    for (const seat of this.rivals)
      if (this.tracks[seat].length === this.step)
        this.tracks[seat].push(game.rival?.(scene, seat, setup.options) ?? null);
    this.step++;
    this.confirm();
  }

  /** Takes other devices' commands, by seat. Returns those that were new. */
  receive(from: number, tracks: readonly Track[]): Track {
    const added = this.tracks.flatMap((track, seat) => {
      const commands = newCommands(track, from, tracks[seat] ?? []);
      track.push(...commands);
      return commands;
    });
    if (added.length > 0) this.confirm();
    return added;
  }

  /** From now on this device thinks for those seats. Up to now, they did what it guessed. */
  giveToRivals(seats: readonly number[]): void {
    const { commands } = this.prediction;
    for (const seat of seats) {
      const track = this.tracks[seat];
      while (track.length < this.step)
        track.push(commands[track.length - this.confirmedStep]?.[seat] ?? null);
    }
    this.rivals = [...this.rivals, ...seats];
    this.confirm();
  }

  /** Plays the match again from the host's tracks. Commands of this device's that the host still lacks are kept. */
  restore(round: number, tracks: readonly Track[]): void {
    const end = this.rounds.includes(round) ? this.endOf(round) : 0;
    this.tracks = this.tracks.map((own, seat) =>
      longerTrack(tracks[seat] ?? [], this.people.includes(seat) ? own.slice(0, end) : []),
    );
    this.run = new RecordedGame(this.game, this.run.setup);
    this.rounds = [round];
    this.digests.clear();
    // What a device that has just joined has missed is not told at all.
    const known = Math.min(...this.tracks.map((_, seat) => tracks[seat]?.length ?? 0));
    const isNew = this.toldUpTo === 0;
    while (this.confirmedStep < (isNew ? known : Math.min(known, this.toldUpTo)) && !this.isOver)
      if (!this.confirmStep(false)) break;
    this.noteDigest();
    this.toldUpTo = Math.max(this.toldUpTo, this.confirmedStep);
    const own = [...this.people, ...this.rivals].map((seat) => this.tracks[seat].length);
    this.step = own.length > 0 ? Math.min(...own) : this.confirmedStep;
    this.latest = null;
    this.onUpdate({ type: 'restored' });
    this.confirm();
  }

  private noteDigest(): void {
    this.digests.set(this.confirmedStep, digestWorld(this.run.world));
    this.digests.delete(this.confirmedStep - DIGESTS_KEPT);
  }

  private confirm(): void {
    this.latest = null;
    while (!this.isOver && this.confirmStep(true));
    this.onUpdate({ type: 'commands' });
  }

  /** False if a command for the next step is missing. */
  private confirmStep(isLive: boolean): boolean {
    const before = this.confirmedStep;
    if (this.tracks.some((track) => track.length <= before)) return false;
    const events = this.run.step(...this.tracks.map((track) => track[before]));
    const step = before + 1;
    this.step = Math.max(this.step, step);
    if (this.run.world.phase !== 'playing' && step > this.round) {
      for (const track of this.tracks) track.length = step;
      this.rounds.push(step);
      this.step = step;
    }
    if (!isLive) return true;
    this.latest = null;
    this.noteDigest();
    if (step > this.toldUpTo) {
      this.toldUpTo = step;
      this.onUpdate({ type: 'step', events });
    }
    return true;
  }
}
