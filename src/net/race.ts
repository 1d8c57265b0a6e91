import type { Command } from '../engine/command';
import type { Game } from '../engine/game';
import { RecordedGame } from '../engine/recorded-game';
import { isFinished } from '../engine/scene';
import type { Setup } from '../engine/setup';
import { MOST_STEPS_SENT } from './limits';
import type { RaceSteps } from './protocol';
import { continues, longerTrack, newCommands, readTrack, type Track, writeTrack } from './track';

/** What a step counts for in a game that moves only when pressed. */
const PRESS_MS = 20;

export interface Racer {
  /** Their game, played again here from their commands. Nobody's word is taken for a score. */
  readonly run: RecordedGame;
  readonly track: Track;
  /** The least time in which those commands can have been given. */
  playedMs: number;
  /** The recording's `check`, once the rules have ended the game. */
  check: number | null;
}

/** Everyone plays the same seed alone, so nothing is predicted: commands are streamed, and played as they come. */
export class Race {
  racers: readonly Racer[];

  constructor(
    private readonly game: Game,
    private readonly setup: Setup,
    seats: number,
    /** This device's, unless it only watches. */
    public seat: number | null,
  ) {
    this.racers = Array.from({ length: seats }, () => this.newRacer());
  }

  /** This device's next command. */
  play(command: Command | null): void {
    if (this.seat !== null) this.add(this.racers[this.seat], [command]);
  }

  receive(seat: number, from: number, commands: Track): void {
    const racer = this.racers[seat];
    this.add(racer, newCommands(racer.track, from, commands));
  }

  /** Takes the host's tracks. Commands of this device's that the host still lacks are kept. */
  restore(tracks: readonly Track[]): void {
    this.racers = this.racers.map((old, seat) => {
      const track = longerTrack(tracks[seat] ?? [], seat === this.seat ? old.track : []);
      const racer = continues(track, old.track) ? old : this.newRacer();
      this.add(racer, track.slice(racer.track.length));
      return racer;
    });
  }

  /** The next steps of those seats. `sent` counts, by seat, what the receiver has, and is moved on. */
  partsAfter(sent: number[], seats: readonly number[]): RaceSteps['parts'] {
    return seats.flatMap((seat) => {
      const { track, check } = this.racers[seat];
      const from = sent[seat] ?? 0;
      if (from >= track.length) return [];
      const commands = track.slice(from, from + MOST_STEPS_SENT);
      sent[seat] = from + commands.length;
      return {
        seat,
        from,
        commands: writeTrack(commands),
        check: sent[seat] === track.length ? check : null,
      };
    });
  }

  /** False if a result that the sender claims is not where the replay leads. */
  receivePart({ seat, from, commands, check }: RaceSteps['parts'][number]): boolean {
    this.receive(seat, from, readTrack(commands));
    return check === null || check === this.racers[seat].check;
  }

  private newRacer(): Racer {
    return { run: new RecordedGame(this.game, this.setup), track: [], playedMs: 0, check: null };
  }

  private add(racer: Racer, commands: Track): void {
    const { run, track } = racer;
    for (const command of commands) {
      if (isFinished(run.world)) return;
      racer.playedMs += run.world.isTurnBased ? PRESS_MS : run.world.stepMs;
      track.push(command);
      run.step(command);
      if (isFinished(run.world)) racer.check = run.save().check;
    }
  }
}
