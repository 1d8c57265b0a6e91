import type { Game } from '../../../engine/game';
import { loadGame } from '../../../games';
import { named } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { dailyGame, dailyTwist, dayOf, streak } from '../../../play/daily';
import type { Launch } from '../../../play/launch';
import { listDailyResults } from '../../../storage/overview';
import { shareLink } from '../../components/share-link';
import { absoluteLink } from '../../routes';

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

export async function shareDaily(date: string, { score, assist = false }: DailyScore): Promise<void> {
  const [{ game, twist }, played] = await Promise.all([loadDaily(date), listDailyResults()]);
  // The days in a row up to that day, however long ago it was.
  const untilThen = played.filter((day) => day.date <= date);
  const days = streak(untilThen, { ...dayOf(new Date()), date });
  const text = t('daily.shareText', { date, game: game.name, twist: twist.name, score, assist, days });
  await shareLink({ title: t('daily.shareTitle'), text, url: absoluteLink('#/daily') });
}
