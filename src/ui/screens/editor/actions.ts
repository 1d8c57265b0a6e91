import type { Game } from '../../../engine/game';
import type { Level } from '../../../engine/level';
import type { Rival } from '../../../formats/challenge';
import { packLevels } from '../../../formats/level-link';
import { readyToPlay, refusal } from '../../../formats/levels/fit';
import { t } from '../../../i18n/translate';
import { kindWith } from '../../../play/launch';
import { loadOwnLevelRuns } from '../../../storage/own-level-runs';
import { notify, notifyWithUndo } from '../../components/notices';
import { tellIfRefused } from '../../components/refusals';
import { shareLink } from '../../components/share-link';
import { openWith } from '../../launch-history';
import { changesBy, replaceLevels } from '../../level-import/load';
import { absoluteLink } from '../../routes';

/** The games that can play all of these levels: first those that play them as they are drawn. */
export function suitedGames(games: readonly Game[], levels: readonly Level[]): Game[] {
  const ready = readyToPlay(levels);
  const alters = (game: Game): number => Number(changesBy(game, levels).length > 0);
  return games
    .filter((game) => (levels.length === 1 || !game.layouts?.noPacks) && refusal(game, ready) === null)
    .sort((a, b) => alters(a) - alters(b));
}

/** A puzzle needs a game with pieces. Otherwise, if none suits, the first that takes any size, whose reason is the one worth hearing. */
export function bestGame(games: readonly Game[], level: Level): Game {
  const forPuzzle = level.puzzle && games.find((game) => game.layouts?.hasPieces);
  if (forPuzzle) return forPuzzle;
  return suitedGames(games, [level])[0] ?? games.find((game) => game.layouts?.use === 'single') ?? games[0];
}

interface PlayOptions {
  readonly isTryOut?: boolean;
  readonly packName?: string;
  /** Who sent the level. */
  readonly rival?: Rival;
  /** The one to begin at, from 1. */
  readonly level?: number;
}

/** Where each level wins stars, a pack goes on from the first that has none. */
async function firstToPlay(game: Game, levels: readonly Level[]): Promise<number> {
  const runs = game.stars && levels.length > 1 ? await loadOwnLevelRuns(game, levels) : [];
  return Math.max(0, runs.indexOf(undefined)) + 1;
}

/** Plays a pack on from one of its levels, or that level alone if the game cannot play the rest. */
export function playFrom(game: Game, levels: readonly Level[], index: number, how: PlayOptions): void {
  const suits = (some: readonly Level[]): boolean => suitedGames([game], some).length > 0;
  const rest = levels.slice(index);
  // A pack with stars keeps its numbers and its total.
  if (game.stars && suits(levels)) play(game, levels, { ...how, level: index + 1 });
  else play(game, suits(rest) ? rest : [levels[index]], { ...how, level: 1 });
}

/** Plays a whole pack, or goes on with it. */
export async function playPack(game: Game, levels: readonly Level[], packName?: string): Promise<void> {
  play(game, levels, { packName, level: await firstToPlay(game, levels) });
}

export function play(
  game: Game,
  levels: readonly Level[],
  { isTryOut, packName = '', rival, level }: PlayOptions = {},
): void {
  const ready = readyToPlay(levels);
  const fault = refusal(game, ready);
  for (const notice of fault ? [fault] : changesBy(game, levels)) notify(notice);
  if (!fault)
    openWith(`#/play/${game.id}`, {
      kind: isTryOut ? 'try-out' : kindWith(ready),
      layouts: ready,
      level,
      pack: true,
      packName,
      rival,
    });
}

export function sharePack(title: string, levels: readonly Level[], packName?: string): void {
  shareLink({
    makeLink: async () => ({
      title: t('editor.shareTitle', { title }),
      url: absoluteLink(`#/level/${await packLevels(levels, packName)}`),
    }),
  });
}

/** Makes the levels stand in for the game's own until they are restored. */
export function install(game: Game, levels: readonly Level[]): Promise<void> {
  return tellIfRefused(async () => {
    const { message, changes, undo } = await replaceLevels(game, levels);
    notifyWithUndo(message, undo);
    for (const change of changes) notify(change);
  });
}
