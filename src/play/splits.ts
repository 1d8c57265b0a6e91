import type { GameEvent } from '../engine/events';
import type { Game } from '../engine/game';
import { Playback } from '../engine/playback';
import type { RecordedGame } from '../engine/recorded-game';
import type { Recording } from '../engine/recording';
import type { Split } from '../storage/best-splits';
import { catchUp } from './catch-up';

/** Times a game to each of its `splits`. It must be shown every step from the first. */
export class SplitTimer {
  splits: readonly Split[] = [];
  private apples = 0;
  private ms = 0;
  /** A race that was rejoined has no times. */
  private readonly isWhole: boolean;

  constructor(
    private readonly run: RecordedGame,
    private readonly isHalfSpeed = false,
  ) {
    this.isWhole = run.world.step === 0;
  }

  afterStep(events: readonly GameEvent[]): void {
    const { game, world } = this.run;
    if (!game.splits || !this.isWhole) return;
    this.ms += world.stepMs * (this.isHalfSpeed ? 2 : 1);
    for (const event of events) {
      if (event.type !== 'eat' || event.item.kind !== 'apple' || event.snake?.team !== 'player') continue;
      if (game.splits.includes(++this.apples))
        this.splits = [...this.splits, { apples: this.apples, steps: world.step, ms: Math.round(this.ms) }];
    }
  }
}

/** A ghost keeps step with the player, so it is timed at the player's speed. */
export async function splitsOf(
  game: Game,
  ghost: Recording,
  isHalfSpeed: boolean,
): Promise<readonly Split[]> {
  const playback = new Playback(game, ghost);
  const timer = new SplitTimer(playback.run, isHalfSpeed);
  const onProgress = (): boolean => timer.splits.length < (game.splits?.length ?? 0);
  await catchUp(playback, { onStep: (events) => timer.afterStep(events), onProgress });
  return timer.splits;
}
