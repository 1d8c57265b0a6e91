import type { Game } from '../../engine/game';
import { readyToPlay, refusal } from '../../levels/fit';
import type { Level } from '../../levels/level';
import { packLevels } from '../../sharing/level-link';
import { shareLink } from '../../sharing/share-link';
import { replacedLevels, setReplacedLevels } from '../../storage/levels';
import { notify } from '../common/notices';
import { replaceLevels } from '../fields/load';
import { notifyRefusal } from '../fields/source';
import { playLevels } from '../play/launch';
import { absoluteLink } from '../router';

/** The games that can play all of these levels, the best suited first. */
export function suitedGames(games: readonly Game[], levels: readonly Level[]): Game[] {
  const ready = readyToPlay(levels);
  return games.filter((game) => refusal(game, ready) === null);
}

/** If none suits, the least choosy, whose reason is the one worth hearing. */
export function bestGame(games: readonly Game[], level: Level): Game {
  return suitedGames(games, [level])[0] ?? games[games.length - 1];
}

export async function play(game: Game, levels: readonly Level[], trial = false): Promise<void> {
  const ready = readyToPlay(levels);
  const fault = refusal(game, ready);
  if (fault) notify(fault);
  else await playLevels(game.id, ready, { trial });
}

export async function share(title: string, levels: readonly Level[]): Promise<void> {
  try {
    await shareLink({
      title: `${title} · Snake Garden`,
      url: absoluteLink(`#/level/${await packLevels(levels)}`),
    });
  } catch (error) {
    notifyRefusal(error);
  }
}

/** Makes the levels stand in for the game's own until they are restored. */
export async function install(game: Game, levels: readonly Level[]): Promise<void> {
  const before = await replacedLevels(game.id);
  const action = { label: 'Undo', run: () => setReplacedLevels(game.id, before) };
  await replaceLevels(game, levels).then((done) => notify(done, { action }), notifyRefusal);
}
