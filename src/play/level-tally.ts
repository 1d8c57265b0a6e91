import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { Playback } from '../engine/playback';
import type { RecordedGame } from '../engine/recorded-game';
import type { Setup } from '../engine/setup';

interface Mark {
  readonly score: number;
  readonly step: number;
}

/** The points and steps of one level, its retries included. */
interface Tally {
  readonly level: number;
  readonly score: number;
  readonly steps: number;
}

/** Whether that level is the game's own, and one of a run of them. */
export function isBuiltInLevel(game: Game, { pack, layouts }: Setup, level: number): boolean {
  const isOwn = pack || layouts.some(({ number }) => number === level);
  return Boolean(game.levels) && !game.layouts?.noPacks && !isOwn;
}

function clearedLevel({ game, world }: RecordedGame, events: readonly GameEvent[]): number | null {
  for (const event of events)
    if (event.type === 'round-end' && event.outcome.endsWith('cleared')) return event.level;
  return world.phase === 'won' && world.level === game.levels ? world.level : null;
}

/** Tells what each built-in level took, as it is cleared. */
export class LevelTally {
  /** Where the level in play began. A saved game does not say. */
  private start: Mark | null;

  constructor(private readonly run: RecordedGame) {
    const { score, step } = run.world;
    this.start = step === 0 ? { score, step } : null;
  }

  afterStep(events: readonly GameEvent[]): Tally | null {
    const { game, setup, world } = this.run;
    const level = clearedLevel(this.run, events);
    if (level === null) return null;
    const { start } = this;
    this.start = { score: world.score, step: world.step };
    if (!isBuiltInLevel(game, setup, level) || game.isRanked?.(setup.options) === false) return null;
    const { score, step } = start ?? this.findStart();
    return { level, score: world.score - score, steps: world.step - step };
  }

  private findStart(): Mark {
    const playback = new Playback(this.run.game, this.run.save());
    const { world } = playback.run;
    let start = { score: world.score, step: 0 };
    while (!playback.done && world.step < this.run.world.step - 1)
      if (clearedLevel(playback.run, playback.step())) start = { score: world.score, step: world.step };
    return start;
  }
}
