import { isFinished } from '../../engine/scene';
import type { GameLoop } from '../../play/game-loop';

export interface LevelSummary {
  readonly level: number;
  /** False for a game taken up in mid-level: `points` is then the whole score, and `eaten` is 0. */
  readonly isWhole: boolean;
  readonly points: number;
  readonly eaten: number;
  readonly lives: number | null;
}

/** Reports each cleared level's tally, and null once play goes on. Returns its own clean-up. */
export function watchLevelSummaries(
  loop: GameLoop,
  report: (tally: LevelSummary | null) => void,
): () => void {
  let start = loop.scene.step === 0 ? loop.scene.score : null;
  let eaten = 0;
  return loop.subscribe((update) => {
    if (update.type === 'cut') start = null;
    if (update.type !== 'step') {
      if (loop.phase === 'paused' || (loop.phase === 'playing' && !loop.roundEnd)) report(null);
      return;
    }
    report(null);
    for (const event of update.events) {
      if (event.type === 'eat' && event.snake?.seat === 0 && event.points > 0) eaten++;
      if (event.type !== 'round-end' || event.outcome === 'life-lost' || isFinished(loop.run.world)) continue;
      const { score, lives } = loop.run.world;
      const isWhole = start !== null;
      report({
        level: event.level,
        isWhole,
        points: score - (start ?? 0),
        eaten: isWhole ? eaten : 0,
        lives,
      });
      [start, eaten] = [score, 0];
    }
  });
}
