import { loadGame } from '../../../games';
import { levelTitle } from '../../../i18n/game-words';
import { joinSentences } from '../../../i18n/languages';
import { t } from '../../../i18n/translate';
import { dayOf, streak } from '../../../play/daily';
import { launchOfSave, traitsOf } from '../../../play/launch-kinds';
import { describeSetup } from '../../../play/score-table';
import { listDailyResults } from '../../../storage/overview';
import type { Save } from '../../../storage/saves';
import { ask } from '../../components/ask';

/** The days in a row that only finishing this earlier day's game would keep, or 0. */
async function streakAtStake(date: string | null): Promise<number> {
  const today = dayOf(new Date());
  const played = date && date !== today.date ? await listDailyResults() : null;
  if (!date || !played || played.some((day) => day.date === date)) return 0;
  const kept = streak([...played, { ...today, date }], today);
  return kept > streak(played, today) ? kept : 0;
}

/** Names the saved game, and asks whether a new one may replace it. */
export async function mayReplace(saved: Save): Promise<boolean> {
  const { setup, score, steps } = saved.recording;
  const [game, days] = await Promise.all([loadGame(setup.game), streakAtStake(saved.marks.daily)]);
  const traits = traitsOf(game, launchOfSave(game, saved));
  const describe = (): string[] => [
    game.name,
    ...traits.title(),
    ...(game.stars ? [levelTitle(game, setup)] : traits.isPreset ? [] : describeSetup(game, setup)),
    game.stars || game.multiplayer ? t('replay.steps', { steps }) : t('replay.score', { score }),
  ];
  return ask(() => ({
    title: t('play.replace.title'),
    text: joinSentences([
      t('play.replace.text', { game: describe().join(' · ') }),
      days > 0 && t('play.replace.streak', { days }),
    ]),
    yes: t('play.replace.yes'),
    no: t('play.replace.no'),
  }));
}
