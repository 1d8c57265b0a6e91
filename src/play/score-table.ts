import type { Game } from '../engine/game';
import { hash } from '../engine/hash';
import { changedOptions } from '../engine/options';
import { layoutsInPlay } from '../engine/parse-setup';
import type { Setup } from '../engine/setup';
import { gameAtVersion } from '../engine/versions';
import { describeLevels, describeOptions } from '../i18n/game-words';
import type { ScoreTable } from '../storage/scores';

/** What sets this game apart from the standard one, in words. */
export function describeSetup(game: Game, setup: Setup): string[] {
  const names = layoutsInPlay(game, setup).map(({ name }) => name);
  return [...describeLevels(names, setup.packName), ...describeOptions(game, setup.options)];
}

/** The table that this game's score enters, or null if it enters none. */
export function scoreTable(game: Game, setup: Setup, assist: boolean): ScoreTable | null {
  const isSingle = game.layouts?.use === 'single' && !setup.pack;
  if ((setup.level > 1 && !isSingle) || game.isRanked?.(setup.options) === false) return null;

  const parts = Object.entries(changedOptions(game.options, setup.options)).map(
    ([name, value]) => `${name}=${value}`,
  );
  // A level keeps its scores when it is renamed, and starts afresh when it is redrawn.
  const shapes = layoutsInPlay(game, setup).map(({ number, rows, edges, start, heading, warps }) => [
    isSingle ? 1 : number,
    rows,
    [edges.top, edges.right, edges.bottom, edges.left],
    start,
    heading,
    warps.map(({ from, size, to }) => [from, size, to]),
  ]);
  if (shapes.length > 0) parts.push(`@levels=${hash(JSON.stringify(shapes)).toString(36)}`);
  // Keys from before the rules had a second version carry none.
  const isLater = setup.rules > 1 && !gameAtVersion(game, setup.rules).rules.keepsFirstTable?.(setup.options);
  if (isLater) parts.push(`@rules=${setup.rules}`);
  if (setup.pack) parts.push('@pack');
  if (assist) parts.push('@assist');
  // The key is stored with each score, so the same options must always give the same one.
  const levelNames = layoutsInPlay(game, setup).map(({ name }) => name);
  return { key: parts.sort().join('&'), levelNames, ...(setup.packName && { packName: setup.packName }) };
}
