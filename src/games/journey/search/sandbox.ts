import type { StraightDirection } from '../../../engine/direction';
import { Field } from '../../../engine/field';
import { playerOf, type Scene } from '../../../engine/scene';
import type { Setup } from '../../../engine/setup';
import type { Snake } from '../../../engine/snake';
import { addItem, addPlayer, createWorld, type World } from '../../../engine/world';
import { Garden } from '../garden';
import { findPossibleWays, firstWay } from './distances';
import { type Position, Positions } from './positions';

const NO_SETUP: Setup = { game: '', rules: 0, seed: 0, level: 1, options: {}, layouts: [] };

/** A copy of a scene, for a search to try moves in. */
export class Sandbox {
  readonly world: World;
  readonly garden: Garden;
  readonly positions: Positions;
  private readonly snake: Snake;
  private readonly possibleWays: Uint8Array;

  constructor(scene: Readonly<Scene>) {
    const { width, height, edges, warps } = scene.field;
    const field = new Field(width, height, edges, warps);
    for (let cell = 0; cell < field.size; cell++) field.setTile(cell, scene.field.tile(cell));
    const world = createWorld(NO_SETUP, field, scene.stepMs, null);
    world.foodLeft = scene.foodLeft;
    for (const { kind, cell, variant } of scene.items) addItem(world, kind, cell, variant);
    const snake = playerOf(scene);
    this.snake = addPlayer(world, snake.cells(), snake.heading);
    this.snake.owed = snake.owed;
    this.possibleWays = findPossibleWays(field);
    this.world = world;
    this.garden = new Garden(world);
    this.positions = new Positions(world);
  }

  /** The moves that can be made now, as a bit for each of `STRAIGHT_DIRECTIONS`. */
  openWays(): number {
    return this.garden.openWays(this.possibleWays[this.snake.head]);
  }

  /** Makes each move that can be made from the position, and calls `visit` with the world as that move leaves it. */
  tryMoves(from: Position, visit: (way: StraightDirection, position: Position) => void): void {
    const { garden, positions } = this;
    positions.restore(from);
    for (let ways = this.openWays(); ways !== 0; ) {
      const way = firstWay(ways);
      garden.move(way);
      visit(way, positions.save());
      ways &= ways - 1;
      if (ways !== 0) positions.restore(from);
    }
  }
}

/** Whether the moves lead from the scene out by the gate, and no further. */
export function wins(scene: Readonly<Scene>, moves: readonly StraightDirection[]): boolean {
  const { garden } = new Sandbox(scene);
  for (const way of moves) {
    if (garden.isWon || garden.obstacle(way)) return false;
    garden.move(way);
  }
  return garden.isWon;
}
