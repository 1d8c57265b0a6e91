import { nearestFruitChance } from '../../scripts/puzzles/nearest-fruit';
import { explore } from '../../scripts/puzzles/position-graph';
import { STRAIGHT_DIRECTIONS } from '../../src/engine/direction';
import { playerOf } from '../../src/engine/scene';
import { stateOf } from '../../src/engine/state';
import { PIECE_SYMBOLS } from '../../src/formats/levels/piece-symbols';
import { readText } from '../../src/formats/levels/text';
import { game } from '../../src/games/journey/game';
import { parseRun } from '../../src/games/journey/shipped-runs';
import { rowsOf, start } from './boards';

const SYMBOLS = {
  ...PIECE_SYMBOLS,
  apple: 'o',
  open: '.',
  wall: '#',
  flower: '*',
  exit: 'e',
  bridge: '-',
  'doorway-sun': '_',
  'doorway-moon': '_',
};

export const levelOf = (board, ...settings) => readText([...settings, ...rowsOf(board)].join('\n'))[0];

/** A garden in our text format, heading right. `play` takes a letter a step: `u`, `r`, `d` or `l`. */
export function garden(board, ...settings) {
  const run = start(game, {}, { layouts: [levelOf(board, ...settings)] });
  const play = (letters) => parseRun(letters).flatMap((way) => run.step(way));
  return { run, world: run.world, play, state: () => stateOf(run.setup, run.world) };
}

export const puzzle = (board, ...settings) => garden(board, 'puzzle: yes', ...settings);

/** As the text format, with `+` for the body, `e` an open gate, `-` a bridge and `_` a door that stands open. */
export function draw(scene) {
  const { field } = scene;
  const symbols = Array.from({ length: field.size }, (_, cell) => SYMBOLS[field.tile(cell)]);
  for (const { kind, variant, cell } of scene.items)
    symbols[cell] = SYMBOLS[variant ? `${kind}-${variant}` : kind];
  for (const cell of playerOf(scene).cells()) symbols[cell] = '+';
  symbols[playerOf(scene).head] = '@';
  return symbols.join('').match(new RegExp(`.{${field.width}}`, 'g'));
}

/** The length of a shortest solution, or null, found without the solver. */
export const shortestByBruteForce = (scene) => explore(scene, { untilWon: true }).par;

export const greedyChance = (scene) => nearestFruitChance(explore(scene));

export const ANY_COMMAND = [...STRAIGHT_DIRECTIONS, 'turn-left', 'turn-right', 'up-left', 'jump', null];
