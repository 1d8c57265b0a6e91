import { type Obstacle, obstacleAt } from '../../engine/collision';
import { type Direction, opposite } from '../../engine/direction';
import type { Cell } from '../../engine/field';
import { isAgainstArrow } from '../../engine/mechanics/arrows';
import { canPush, isPushable, pushCrate } from '../../engine/mechanics/crates';
import { takeKey } from '../../engine/mechanics/keys';
import { crackNuts } from '../../engine/mechanics/nuts';
import { takePinwheel } from '../../engine/mechanics/pinwheels';
import { findStones, moveDoors, type StoneGroup } from '../../engine/mechanics/stones';
import { eatToadstool } from '../../engine/mechanics/toadstools';
import { type ItemKind, playerOf } from '../../engine/scene';
import { cue, eatItem, itemAt, type World } from '../../engine/world';

/** The mechanics put together: what a step does in a garden. The game and the solver both move by it. */
export class Garden {
  private readonly gates: readonly Cell[];
  private readonly stones: readonly StoneGroup[];

  constructor(readonly world: World) {
    this.gates = world.field.cellsWith('gate', 'exit');
    this.stones = findStones(world.field);
    moveDoors(world, this.stones);
  }

  get isWon(): boolean {
    return this.world.field.tile(playerOf(this.world).head) === 'exit';
  }

  /** What a step that way would hit. */
  obstacle(heading: Direction): Obstacle | 'arrow' | ItemKind | null {
    const { world } = this;
    const snake = playerOf(world);
    if (heading === opposite(snake.heading)) return 'body';
    const cell = world.field.next(snake.head, heading);
    const obstacle = obstacleAt(world.field, snake, cell, 'tail-safe');
    if (obstacle) return obstacle;
    if (isAgainstArrow(world.field, cell, heading)) return 'arrow';
    const item = itemAt(world, cell);
    return item && isPushable(item) && !canPush(world, item, heading) ? item.kind : null;
  }

  /** Takes a step that hits nothing. */
  move(heading: Direction): void {
    const { world } = this;
    const snake = playerOf(world);
    const entered = world.field.adjacent(snake.head, heading);
    if (world.field.warpAt(entered)) cue(world, 'warp', entered);
    const cell = world.field.next(snake.head, heading);
    const item = itemAt(world, cell);
    if (item && isPushable(item)) pushCrate(world, item, heading);
    if (item?.kind === 'apple') snake.owed++;
    snake.heading = heading;
    snake.advance(cell, world.step);
    if (item?.kind === 'apple') eatItem(world, item, snake, 1);
    if (item?.kind === 'key') takeKey(world, snake, item);
    if (item?.kind === 'toadstool') eatToadstool(world, snake, item);
    if (item?.kind === 'pinwheel') takePinwheel(world, snake, item);
    const eaten = Number(item?.kind === 'apple') + crackNuts(world, snake);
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
