import type { Game, GameInfo } from '../engine/game';
import { InputError, oneOf, quote } from '../engine/input-error';
import { info as bugHunt } from './bug-hunt/info';
import { info as classic } from './classic/info';
import { info as frogs } from './frogs/info';
import { info as oruga } from './oruga/info';
import { info as serpentine } from './serpentine/info';
import { info as slither } from './slither/info';

/** In the order of the home screen. */
export const GAMES: readonly GameInfo[] = [classic, slither, oruga, frogs, bugHunt, serpentine];

export function findGame(id: string): GameInfo {
  const info = GAMES.find((game) => game.id === id);
  if (!info)
    throw new InputError(
      `${id ? `There is no game ${quote(id)}` : 'No game is named'}. Choose from ${oneOf(GAMES.map((game) => game.id))}.`,
    );
  return info;
}

export async function loadGame(id: string): Promise<Game> {
  return (await findGame(id).load()).game;
}
