import { type Obstacle, obstacleAt } from '../../engine/collision';
import { type Direction, opposite, STRAIGHT_DIRECTIONS, vectorOf } from '../../engine/direction';
import type { Cell, Field } from '../../engine/field';
import { isAgainstArrow } from '../../engine/mechanics/arrows';
import { canPush, isPushable, pushCrate } from '../../engine/mechanics/crates';
import { takeKey } from '../../engine/mechanics/keys';
import { crackNuts } from '../../engine/mechanics/nuts';
import { takePinwheel } from '../../engine/mechanics/pinwheels';
import { findStones, moveDoors, type StoneGroup } from '../../engine/mechanics/stones';
import { eatToadstool } from '../../engine/mechanics/toadstools';
import type { ItemKind } from '../../engine/scene';
import { cue, eatItem, itemAt, type World } from '../../engine/world';

function listLandings(field: Field): readonly Cell[] {
  const landings: Cell[] = [];
  for (let cell = 0; cell < field.size; cell++)
    for (const way of STRAIGHT_DIRECTIONS) landings.push(field.next(cell, way));
  return Object.freeze(landings);
}

/** The mechanics put together: what a step does in a garden. The game and the solver both move by it. */
export class Garden {
  private readonly gates: readonly Cell[];
  private readonly stones: readonly StoneGroup[];
  private readonly hasNuts: boolean;
  /** `field.next` for each cell and straight direction, worked out once. */
  private readonly landings: readonly Cell[];

  constructor(readonly world: World) {
    this.gates = world.field.cellsWith('gate', 'exit');
    this.stones = findStones(world.field);
    this.hasNuts = world.items.some(({ kind }) => kind === 'nut');
    this.landings = listLandings(world.field);
    moveDoors(world, this.stones);
  }

  get isWon(): boolean {
    const { world } = this;
    return world.foodLeft === 0 && world.field.tile(world.snakes[0].head) === 'exit';
  }

  private landing(from: Cell, heading: Direction): Cell {
    return this.landings[from * 4 + (vectorOf(heading).eighths >> 1)];
  }

  /** What a step that way would hit. */
  obstacle(heading: Direction): Obstacle | 'arrow' | ItemKind | null {
    const { world } = this;
    const snake = world.snakes[0];
    if (heading === opposite(snake.heading)) return 'body';
    const cell = this.landing(snake.head, heading);
    const obstacle = obstacleAt(world.field, snake, cell, 'tail-safe');
    if (obstacle) return obstacle;
    if (isAgainstArrow(world.field, cell, heading)) return 'arrow';
    const item = itemAt(world, cell);
    return item && isPushable(item) && !canPush(world, item, heading) ? item.kind : null;
  }

  /** Takes a step that hits nothing. */
  move(heading: Direction): void {
    const { world } = this;
    const snake = world.snakes[0];
    if (world.field.warps.length > 0) {
      const entered = world.field.adjacent(snake.head, heading);
      if (world.field.warpAt(entered)) cue(world, 'warp', entered);
    }
    const cell = this.landing(snake.head, heading);
    const item = itemAt(world, cell);
    if (item && isPushable(item)) pushCrate(world, item, heading);
    if (item?.kind === 'apple') snake.owed++;
    snake.heading = heading;
    snake.advance(cell, world.step);
    if (item?.kind === 'apple') eatItem(world, item, snake, 1);
    if (item?.kind === 'key') takeKey(world, snake, item);
    if (item?.kind === 'toadstool') eatToadstool(world, snake, item);
    if (item?.kind === 'pinwheel') takePinwheel(world, snake, item);
    const eaten = Number(item?.kind === 'apple') + (this.hasNuts ? crackNuts(world, snake) : 0);
    if (eaten > 0) this.countFood(eaten);
    moveDoors(world, this.stones);
  }

  private countFood(eaten: number): void {
    const { world } = this;
    world.foodLeft = (world.foodLeft as number) - eaten;
    if (world.foodLeft > 0) return;
    for (const gate of this.gates) {
      world.field.setTile(gate, 'exit');
      cue(world, 'exit-open', gate);
    }
  }
}
