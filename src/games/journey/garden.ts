import { type Obstacle, obstacleAt } from '../../engine/collision';
import { type Direction, opposite, STRAIGHT_DIRECTIONS, vectorOf } from '../../engine/direction';
import type { Cell } from '../../engine/field';
import { isAgainstArrow } from '../../engine/mechanics/arrows';
import { canPush, isPushable, pushCrate } from '../../engine/mechanics/crates';
import { takeKey } from '../../engine/mechanics/keys';
import { crackNuts } from '../../engine/mechanics/nuts';
import { takePinwheel } from '../../engine/mechanics/pinwheels';
import { findStones, moveDoors, type StoneGroup } from '../../engine/mechanics/stones';
import { eatToadstool } from '../../engine/mechanics/toadstools';
import type { Item, ItemKind } from '../../engine/scene';
import { cue, eatItem, itemAt, type World } from '../../engine/world';

/** What is worked out once for a garden. */
interface Tables {
  /** `field.next` for each cell and straight direction. */
  readonly landings: Int32Array;
  /** 1 for each cell that began with an item that stays put. */
  readonly planted: Uint8Array;
}

function makeTables({ field, items }: World): Tables {
  const [landings, planted] = [new Int32Array(field.size * 4), new Uint8Array(field.size)];
  for (let at = 0; at < landings.length; at++)
    landings[at] = field.next(at >> 2, STRAIGHT_DIRECTIONS[at & 3]);
  for (const item of items) planted[item.cell] = Number(!isPushable(item));
  return Object.freeze({ landings, planted });
}

/** The mechanics put together: what a step does in a garden. The game and the solver both move by it. */
export class Garden {
  private readonly gates: readonly Cell[];
  private readonly stones: readonly StoneGroup[];
  private readonly hasNuts: boolean;
  private readonly pushables: readonly Item[];
  private readonly tables: Tables;

  constructor(readonly world: World) {
    this.gates = world.field.cellsWith('gate', 'exit');
    this.stones = findStones(world.field);
    this.hasNuts = world.items.some(({ kind }) => kind === 'nut');
    this.pushables = world.items.filter(isPushable);
    this.tables = makeTables(world);
    moveDoors(world, this.stones);
  }

  get isWon(): boolean {
    const { world } = this;
    return world.foodLeft === 0 && world.field.tile(world.snakes[0].head) === 'exit';
  }

  private landing(from: Cell, heading: Direction): Cell {
    return this.tables.landings[from * 4 + (vectorOf(heading).eighths >> 1)];
  }

  /** It spares most steps a look through all the items. A crate that has sunk may still answer. */
  private mayPush(cell: Cell): boolean {
    const { pushables } = this;
    for (let at = 0; at < pushables.length; at++) if (pushables[at].cell === cell) return true;
    return false;
  }

  /** What a step that way would hit. */
  obstacle(heading: Direction): Obstacle | 'arrow' | ItemKind | null {
    const [snake] = this.world.snakes;
    if (heading === opposite(snake.heading)) return 'body';
    return this.obstacleOn(this.landing(snake.head, heading), heading);
  }

  /** Those of the `ways` that hit nothing. Each is a bit for one of `STRAIGHT_DIRECTIONS`. */
  openWays(ways: number): number {
    const { head, heading } = this.world.snakes[0];
    const back = (vectorOf(heading).eighths >> 1) ^ 2;
    let open = 0;
    for (let rest = ways & ~(1 << back); rest !== 0; rest &= rest - 1) {
      const way = 31 - Math.clz32(rest & -rest);
      if (this.obstacleOn(this.tables.landings[head * 4 + way], STRAIGHT_DIRECTIONS[way]) === null)
        open |= 1 << way;
    }
    return open;
  }

  private obstacleOn(cell: Cell, heading: Direction): Obstacle | 'arrow' | ItemKind | null {
    const { world } = this;
    const obstacle = obstacleAt(world.field, world.snakes[0], cell, 'tail-safe');
    if (obstacle !== null) return obstacle;
    if (isAgainstArrow(world.field, cell, heading)) return 'arrow';
    const item = this.mayPush(cell) && itemAt(world, cell);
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
    const item = this.tables.planted[cell] || this.mayPush(cell) ? itemAt(world, cell) : undefined;
    snake.heading = heading;
    if (item) this.stepOnto(item);
    else snake.advance(cell, world.step);
    const eaten = Number(item?.kind === 'apple') + (this.hasNuts ? crackNuts(world, snake) : 0);
    if (eaten > 0) this.countFood(eaten);
    if (this.stones.length > 0) moveDoors(world, this.stones);
  }

  private stepOnto(item: Item): void {
    const { world } = this;
    const snake = world.snakes[0];
    const { kind, cell } = item;
    if (isPushable(item)) pushCrate(world, item, snake.heading);
    if (kind === 'apple') snake.owed++;
    snake.advance(cell, world.step);
    if (kind === 'apple') eatItem(world, item, snake, 1);
    if (kind === 'key') takeKey(world, snake, item);
    if (kind === 'toadstool') eatToadstool(world, snake, item);
    if (kind === 'pinwheel') takePinwheel(world, snake, item);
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
