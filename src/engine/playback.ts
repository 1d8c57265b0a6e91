import type { Commands } from './command';
import { deepCopy } from './copy';
import type { GameEvent } from './events';
import type { Game } from './game';
import { InputError } from './input-error';
import { InputReader } from './inputs';
import { type Message, message } from './message';
import { parseSetup } from './parse-setup';
import { RecordedGame } from './recorded-game';
import type { Recording } from './recording';
import { isFinished } from './scene';

/** Plays a recording again, a step at a time. */
export class Playback {
  readonly run: RecordedGame;
  private readonly inputs: InputReader;
  /** Counted apart from the world's steps, so that a recording of moves that cannot be made still ends. */
  private commandsGiven = 0;

  constructor(
    game: Game,
    readonly recording: Recording,
  ) {
    this.run = new RecordedGame(game, parseSetup(game, recording.setup));
    if (recording.hinted) this.run.markHinted();
    this.inputs = new InputReader(recording.inputs, this.run.seats);
  }

  /** A snapshot, which plays on from here by itself. */
  copy(): Playback {
    const { game, setup } = this.run;
    return deepCopy(this, [this.recording, game, setup, setup.options]);
  }

  /** For a caller that steps `run` itself: once for each step. */
  nextCommands(): Commands {
    this.commandsGiven++;
    return this.inputs.next();
  }

  get done(): boolean {
    return this.commandsGiven >= this.recording.steps || isFinished(this.run.world);
  }

  step(): readonly GameEvent[] {
    return this.done ? [] : this.run.step(...this.nextCommands());
  }

  /** Plays on to that step, or to the end. */
  playTo(step: number = this.recording.steps): this {
    while (!this.done && this.run.world.step < step) this.step();
    return this;
  }

  /** At the end: why this is not the game that the recording claims, or null if it is. */
  fault(): Message | null {
    const claimed = this.recording;
    const reached = this.run.save();
    if (reached.score !== claimed.score)
      return message('recording.otherScore', { claimed: claimed.score, reached: reached.score });
    if (reached.steps !== claimed.steps)
      return message('recording.otherSteps', { claimed: claimed.steps, reached: reached.steps });
    return reached.check === claimed.check ? null : message('recording.otherEnd');
  }

  /** At the end: the game, or an `InputError` if it has a fault. */
  verifiedRun(): RecordedGame {
    const fault = this.fault();
    if (fault) throw new InputError('recording.damaged', { game: this.run.game.name, fault });
    return this.run;
  }
}

/** Brings a saved game back, or throws an `InputError`. */
export function restore(game: Game, recording: Recording): RecordedGame {
  return new Playback(game, recording).playTo().verifiedRun();
}
