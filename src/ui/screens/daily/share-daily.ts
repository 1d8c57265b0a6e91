import type { Recording } from '../../../engine/recording';
import { t } from '../../../i18n/translate';
import { streakUntil } from '../../../play/daily';
import { targetsMet } from '../../../play/daily-targets';
import { loadOwnDay } from '../../../storage/day-runs';
import { type Best, listDailyResults } from '../../../storage/overview';
import { listScores, loadReplay } from '../../../storage/scores';
import { shareChallenge } from '../../challenge/share-challenge';
import { shareLink } from '../../components/share-link';
import { absoluteLink } from '../../routes';
import { loadTargets } from './load-targets';
import { MEDALS } from './medals';
import { loadDaily } from './today';

const MEDAL_EMOJI = ['🥉', '🥈', '🥇'];

/** The day, the game and the score; the medal and the tries; the streak. */
async function dailyLines(date: string, { score, assist = false }: Best): Promise<string> {
  const [{ game, twist }, played, own, targets] = await Promise.all([
    loadDaily(date),
    listDailyResults(),
    loadOwnDay(date),
    loadTargets(date).catch(() => null),
  ]);
  const days = streakUntil(played, date);
  const text = t('daily.shareText', { date, game: game.name, twist: twist.name, score, assist, days });
  const rank = targets ? targetsMet(targets, score) - 1 : -1;
  const lines = [
    ...(rank >= 0 ? [`${MEDAL_EMOJI[rank]} ${t('daily.medal', { medal: MEDALS[rank].id })}`] : []),
    ...(own ? [`🎯 ${t('daily.tries', { tries: own.tries.length })}`] : []),
  ];
  return text
    .split('\n')
    .toSpliced(2, 0, ...lines)
    .join('\n');
}

/** One game of that day. */
export function shareDaily(day: string, recording: Recording): void {
  const { score, steps } = recording;
  shareChallenge({ recording, result: { score, steps } }, { day, lines: () => dailyLines(day, recording) });
}

/** An older day's run may still be in a top ten. */
async function findRun(day: string, { score }: Best): Promise<Recording | null> {
  const own = (await loadOwnDay(day))?.best;
  if (own?.score === score) return own;
  const row = (await listScores()).find((each) => each.marks.daily === day && each.score === score);
  const recording = row && (await loadReplay(row.id));
  return recording ? { ...recording, assist: row.marks.assist } : null;
}

/** A day's best. If its run is no longer kept, the link leads to that day's game. */
export async function shareDailyBest(day: string, best: Best): Promise<void> {
  const recording = await findRun(day, best);
  if (recording) return shareDaily(day, recording);
  shareLink({
    title: t('daily.shareTitle'),
    text: await dailyLines(day, best),
    url: absoluteLink(`#/daily/${day}`),
  });
}
