import type { Command } from './command';
import type { GameEvent } from './events';
import type { Game } from './game';
import { InputError } from './input-error';
import { decodeInputs } from './inputs';
import type { Recording } from './recording';
import { Run } from './run';
import { isFinished } from './scene';
import { parseSetup } from './setup';

/** Plays a recording again, a step at a time. */
export class Playback {
  readonly run: Run;
  private readonly commands: Generator<Command | null, never>;

  constructor(
    game: Game,
    readonly recording: Recording,
  ) {
    const { setup } = recording;
    if (setup.rules > game.rules.version) {
      throw new InputError(
        `This game of ${game.name} was played with a newer version of Snake Garden. Update to open it.`,
      );
    }
    this.run = new Run(game, { ...parseSetup(game, setup), rules: setup.rules });
    this.commands = decodeInputs(recording.inputs);
  }

  get done(): boolean {
    return this.run.world.step >= this.recording.steps || isFinished(this.run.world);
  }

  /** For a caller that steps `run` itself: once for each step. */
  nextCommand(): Command | null {
    return this.commands.next().value;
  }

  step(): readonly GameEvent[] {
    return this.done ? [] : this.run.step(this.nextCommand());
  }

  /** Plays on to that step, or to the end. */
  playTo(step: number = this.recording.steps): this {
    while (!this.done && this.run.world.step < step) this.step();
    return this;
  }

  /** At the end: why this is not the game that the recording claims, or null if it is. */
  fault(): string | null {
    const claimed = this.recording;
    const reached = this.run.save();
    if (reached.score !== claimed.score)
      return `It claims a score of ${claimed.score}, but reaches ${reached.score}.`;
    if (reached.steps !== claimed.steps)
      return `It claims ${claimed.steps} steps, but ends after ${reached.steps}.`;
    return reached.check === claimed.check ? null : 'It does not end where it did when it was recorded.';
  }
}

/** Brings a saved game back, or throws an `InputError`. */
export function restore(game: Game, recording: Recording): Run {
  const playback = new Playback(game, recording).playTo();
  const fault = playback.fault();
  if (fault) throw new InputError(`This recording of ${game.name} was altered or damaged. ${fault}`);
  return playback.run;
}
