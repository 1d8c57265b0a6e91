import type { Game } from '../../../engine/game';
import { loadGame } from '../../../games';
import { named } from '../../../i18n/game-words';
import { dailyGame, dailyTwist, dayOf, streak } from '../../../play/daily';
import type { Launch } from '../../../play/launch';
import { listDailyResults } from '../../../storage/overview';

interface DailyScore {
  readonly score: number;
  readonly assist?: boolean;
}

interface Daily {
  readonly game: Game;
  readonly twist: ReturnType<typeof named>;
  readonly launch: Launch & { readonly date: string };
  /** That day's best, if it has been played. */
  readonly best: DailyScore | undefined;
  readonly streak: number;
}

export async function loadDaily(date: string): Promise<Daily> {
  const { game: id, rules, seed } = dailyGame(date);
  const [game, results] = await Promise.all([loadGame(id), listDailyResults()]);
  const twist = dailyTwist(game, date);
  return {
    game,
    twist: named(game, 'twist', twist.id),
    launch: { kind: 'daily', date, rules, seed, options: twist.options, level: twist.level, layouts: [] },
    best: results.find((result) => result.date === date),
    streak: streak(results, dayOf(new Date())),
  };
}
