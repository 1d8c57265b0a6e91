import { randomInt } from 'node:crypto';
import type { Game } from '../engine/game';
import { excerpt, InputError } from '../engine/input-error';
import { parseWholeNumber } from '../engine/options';
import { parseSetup, type SetupRequest } from '../engine/parse-setup';
import { MAX_SEED } from '../engine/random';
import { RecordedGame } from '../engine/recorded-game';
import { ignoredPieces } from '../formats/levels/fit';
import { GAMES, loadGame } from '../games';
import { TEXT } from './arguments';
import { readLevelFile } from './levels';
import { printWarnings } from './output';

export const GAME_FLAGS = {
  seed: TEXT,
  level: TEXT,
  set: { ...TEXT, multiple: true },
  levels: TEXT,
  date: TEXT,
  record: TEXT,
} as const;
type GameFlags = Partial<Record<'seed' | 'level' | 'levels' | 'date' | 'record', string> & { set: string[] }>;

function splitSetting(setting: string): [name: string, value: string] {
  const equals = setting.indexOf('=');
  if (equals < 1) throw new InputError('cli.badSetting', { setting: excerpt(setting) });
  return [setting.slice(0, equals).trim(), setting.slice(equals + 1)];
}

function chooseLevels(
  game: Game,
  { levels: path, level, date }: GameFlags,
): Pick<SetupRequest, 'level' | 'layouts' | 'puzzleDate'> {
  if (date !== undefined && (path ?? level) !== undefined) throw new InputError('cli.dateWithLevel');
  if (date !== undefined) return { puzzleDate: date };
  if (path === undefined) return { level };
  if (!game.layouts) throw new InputError('setup.noOwnLevels', { game: game.name });
  const layouts = readLevelFile(path).levels;
  const ignored = ignoredPieces(game, layouts);
  if (ignored) printWarnings([ignored]);
  if (game.layouts.use === 'replace') return { level, layouts };
  const number = parseWholeNumber('level', level ?? 1, 1, layouts.length);
  return { level: number, layouts: [{ ...layouts[number - 1], number }] };
}

/** The game that the arguments of `play` or `autoplay` describe, ready to start. */
export async function startGame(id: string | undefined, flags: GameFlags): Promise<RecordedGame> {
  if (id === undefined) throw new InputError('cli.noGame', { games: { or: GAMES.map((game) => game.id) } });
  const game = await loadGame(id);
  const setup = parseSetup(game, {
    seed: flags.seed ?? randomInt(MAX_SEED),
    options: Object.fromEntries((flags.set ?? []).map(splitSetting)),
    ...chooseLevels(game, flags),
  });
  return new RecordedGame(game, setup);
}
