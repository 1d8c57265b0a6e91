import type { Game } from '../../engine/game';
import { readyToPlay, refusal } from '../../levels/fit';
import type { Level } from '../../levels/level';
import { packLevels } from '../../sharing/level-link';
import { shareLink } from '../../sharing/share-link';
import { notify } from '../common/notices';
import { tellIfRefused } from '../common/refusals';
import { replaceLevels } from '../fields/load';
import { openWith } from '../play/launch';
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

export function play(game: Game, levels: readonly Level[], trial = false): void {
  const ready = readyToPlay(levels);
  const fault = refusal(game, ready);
  if (fault) notify(fault);
  else openWith(`#/play/${game.id}`, { layouts: ready, trial });
}

export function share(title: string, levels: readonly Level[]): Promise<void> {
  return tellIfRefused(async () =>
    shareLink({ title: `${title} · Snake Garden`, url: absoluteLink(`#/level/${await packLevels(levels)}`) }),
  );
}

/** Makes the levels stand in for the game's own until they are restored. */
export function install(game: Game, levels: readonly Level[]): Promise<void> {
  return tellIfRefused(async () => {
    const { message, undo } = await replaceLevels(game, levels);
    notify(message, { action: { label: 'Undo', run: undo } });
  });
}
