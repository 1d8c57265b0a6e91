import type { Game } from '../../engine/game';
import type { Recording } from '../../engine/recording';
import { leadOver, type RunResult } from '../../engine/run-result';
import { ownLevel } from '../../engine/setup';
import type { Player } from '../../formats/player';
import { shortDate } from '../../i18n/dates';
import { gameText, levelTitle, named } from '../../i18n/game-words';
import { t } from '../../i18n/translate';
import { dailyTwist } from '../../play/daily';
import { describeSetup } from '../../play/score-table';
import type { Friend } from '../../storage/friends';

export function friendName({ name, nickname }: Pick<Friend, 'name' | 'nickname'>): string {
  return nickname?.name || name || t('challenge.somebody');
}

/** The sender of a link, by the name that the player knows them by. */
export function senderName(from: Player, friend: Friend | null | undefined): string {
  return friendName({ name: from.name || (friend?.name ?? ''), nickname: friend?.nickname });
}

export function resultText({ score, steps, stars }: RunResult): string {
  if (stars === undefined) return t('challenge.points', { score });
  return stars > 0 ? t('journey.steps', { steps }) : t('challenge.unfinished');
}

/** Who won, and by how much. A tie, or a run that did not finish, has no margin. */
export function verdictOf(
  mine: RunResult,
  theirs: RunResult,
  name: string,
): { title: string; margin: string } {
  const { unit, by } = leadOver(mine, theirs);
  if (by === 0) return { title: t('challenge.tie'), margin: '' };
  const size = Math.abs(by);
  const amount =
    unit === 'stars'
      ? t('home.stars', { stars: size })
      : resultText({ score: size, steps: size, stars: mine.stars });
  return {
    title: by > 0 ? t('challenge.won') : t('match.won', { count: 1, names: name }),
    margin: mine.stars === 0 || theirs.stars === 0 ? '' : t('challenge.margin', { amount }),
  };
}

/** The game that a run is of, and what sets it apart. */
export function describeRun(game: Game, { setup }: Pick<Recording, 'setup'>, day?: string): string[] {
  if (day)
    return [t('daily.title'), shortDate(day), game.name, named(game, 'twist', dailyTwist(game, day).id).name];
  if (setup.puzzleDate)
    return [levelTitle(game, setup), t('puzzle.par', { par: setup.layouts[0].par as number })];
  const par = ownLevel(setup, setup.level)?.par;
  if (game.stars)
    return [...new Set([game.name, levelTitle(game, setup)]), ...(par ? [t('editor.par', { par })] : [])];
  const start = setup.level > 1 && game.levels ? [`${gameText(game, 'level')} ${setup.level}`] : [];
  return [game.name, ...start, ...describeSetup(game, setup)];
}

/** The help that a run had. */
export function marksOf({ assist, hinted }: Pick<Recording, 'assist' | 'hinted'>): string[] {
  return [...(assist ? [t('game.table.halfSpeed')] : []), ...(hinted ? [t('journey.hinted')] : [])];
}
