import { DIRECTIONS, STRAIGHT_DIRECTIONS } from '../../src/engine/direction';
import { Field } from '../../src/engine/field';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame, stepWorld } from '../../src/engine/recorded-game';
import { addItem, addPlayer } from '../../src/engine/world';

const HEADS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };
const TILES = { '#': 'wall', '*': 'flower', B: 'brick', R: 'rock', T: 'stump', S: 'skin' };
const ITEMS = {
  A: 'apple',
  C: 'clover',
  M: 'mushroom',
  F: 'frog',
  G: 'bug',
  E: 'egg',
  P: 'plum',
  Y: 'butterfly',
  U: 'power-up',
  K: 'key',
  X: 'toadstool',
};
const symbolOf = (table, value) => Object.keys(table).find((symbol) => table[symbol] === value);

export function start(game, options = {}, { seed = 1, level = 1, layouts = [], pack, rules } = {}) {
  return new RecordedGame(game, parseSetup(game, { seed, level, options, layouts, pack, rules }));
}

export const rowsOf = (board) => board.trim().split(/\s+/);

/**
 * A game whose field, snake and items are the ones drawn. The head is `^`, `>`, `v` or `<`; the body is `o`,
 * or `1`, `2`, `3`… from the neck where it touches itself. `TILES` and `ITEMS` have the other symbols.
 */
export function onBoard(game, board, options = {}, setup = {}) {
  const { world } = start(game, options, setup);
  const rows = rowsOf(board);
  const symbols = [...rows.join('')];
  const field = new Field(rows[0].length, rows.length, world.field.edges);
  Object.assign(world, { field, snakes: [], items: [] });
  symbols.forEach((symbol, cell) => {
    if (symbol in TILES) field.setTile(cell, TILES[symbol]);
    if (symbol in ITEMS) addItem(world, ITEMS[symbol], cell);
  });

  const body = [symbols.findIndex((symbol) => symbol in HEADS)];
  for (;;) {
    const around = [...STRAIGHT_DIRECTIONS, ...DIRECTIONS].map((way) => field.adjacent(body.at(-1), way));
    const next = around.find(
      (cell) => !body.includes(cell) && ['o', String(body.length)].includes(symbols[cell]),
    );
    if (next === undefined) break;
    body.push(next);
  }
  const snake = addPlayer(world, body, HEADS[symbols[body[0]]]);

  /** Takes a step for each command, null for straight on, and returns all their events. */
  const play = (...commands) => commands.flatMap((command) => stepWorld(game.rules, world, command));
  return { world, snake, play };
}

/** The scene as rows in the symbols above. `@` is a head on a diagonal. */
export function draw(scene, { items = true } = {}) {
  const { field } = scene;
  const symbols = Array.from(
    { length: field.size },
    (_, cell) => symbolOf(TILES, field.tile(cell)) ?? (field.isSolid(cell) ? '#' : '.'),
  );
  if (items) for (const item of scene.items) symbols[item.cell] = symbolOf(ITEMS, item.kind);
  for (const snake of scene.snakes) {
    for (const cell of snake.cells()) symbols[cell] = 'o';
    symbols[snake.head] = symbolOf(HEADS, snake.heading) ?? '@';
  }
  return Array.from({ length: field.height }, (_, y) =>
    symbols.slice(y * field.width, (y + 1) * field.width).join(''),
  );
}
