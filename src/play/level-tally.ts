import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import type { RecordedGame } from '../engine/recorded-game';
import type { Setup } from '../engine/setup';

/** The points and steps of one level, its retries included. */
interface Tally {
  readonly level: number;
  readonly score: number;
  readonly steps: number;
}

/** Whether that level is the game's own, and one of a run of them. */
export function isBuiltInLevel(game: Game, { pack, layouts }: Setup, level: number): boolean {
  const isOwn = pack || layouts.some(({ number }) => number === level);
  return Boolean(game.levels) && !game.layouts?.noPacks && !game.stars && !isOwn;
}

function clearedLevel({ game, world }: RecordedGame, events: readonly GameEvent[]): number | null {
  for (const event of events)
    if (event.type === 'round-end' && event.outcome.endsWith('cleared')) return event.level;
  return world.phase === 'won' && world.level === game.levels ? world.level : null;
}

/** Tells what each built-in level took, as it is cleared. It must be shown every step from the first. */
export class LevelTally {
  /** Where the level in play began. */
  private start: { readonly score: number; readonly step: number };

  constructor(private readonly run: RecordedGame) {
    this.start = { score: run.world.score, step: 0 };
  }

  afterStep(events: readonly GameEvent[]): Tally | null {
    const { game, setup, world } = this.run;
    const level = clearedLevel(this.run, events);
    if (level === null) return null;
    const { score, step } = this.start;
    this.start = { score: world.score, step: world.step };
    if (!isBuiltInLevel(game, setup, level) || game.isRanked?.(setup.options) === false) return null;
    return { level, score: world.score - score, steps: world.step - step };
  }
}
