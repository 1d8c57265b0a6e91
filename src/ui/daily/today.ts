import type { Game, NamedOptions } from '../../engine/game';
import { loadGame } from '../../games';
import { dailyGame, dailySeed, dailyTwist, dayOf, streak } from '../../play/daily';
import type { Launch } from '../../play/launch';
import { shareLink } from '../../sharing/share-link';
import { listDailyResults } from '../../storage/progress';
import { absoluteLink } from '../router';

export interface Daily {
  readonly game: Game;
  readonly twist: NamedOptions;
  readonly launch: Launch;
  /** That day's best, if it has been played. */
  readonly score: number | undefined;
  readonly streak: number;
}

export async function loadDaily(date: string): Promise<Daily> {
  const [game, results] = await Promise.all([loadGame(dailyGame(date).id), listDailyResults()]);
  const twist = dailyTwist(game, date);
  return {
    game,
    twist,
    launch: { daily: date, seed: dailySeed(date), options: twist.options, layouts: [] },
    score: results.find((result) => result.date === date)?.score,
    streak: streak(results, dayOf(new Date())),
  };
}

export async function shareDaily(date: string): Promise<void> {
  const { game, twist, score = 0, streak: days } = await loadDaily(date);
  const text = `Snake Garden ${date}\n🐍 ${game.name}, ${twist.name}: ${score}${days > 1 ? `\n🔥 ${days} days in a row` : ''}`;
  await shareLink({ title: 'Snake Garden’s daily game', text, url: absoluteLink('#/daily') });
}
