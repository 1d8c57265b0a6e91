import { DIRECTIONS, VECTORS } from '../../engine/direction';
import { type Cell, TILES } from '../../engine/field';
import { type Item, playerOf, type Scene } from '../../engine/scene';
import { isFood } from './lay-garden';

/**
 * All that can change in a garden, as a string of numbers: each item's cell plus one (0 once it is gone), each tile
 * that can change, and then the snake. Equal positions are equal strings.
 */
export type Position = string;

const CHANGING = TILES.filter((tile) => /^(gate|exit|water|bridge|lock|door)/.test(tile));
const TILE_NUMBERS = new Map(TILES.map((tile, index) => [tile, index]));

/** Saves and restores the positions that can follow from the one that a scene is in. */
export class Positions {
  /** Where the snake begins in a position. What comes before it is the state of the garden. */
  readonly snakeAt: number;
  readonly items: readonly Item[];
  private readonly cells: readonly Cell[];

  constructor(private readonly scene: Scene) {
    this.items = [...scene.items];
    this.cells = scene.field.cellsWith(...CHANGING);
    this.snakeAt = this.items.length + this.cells.length;
  }

  save(): Position {
    const { items, field } = this.scene;
    const snake = playerOf(this.scene);
    const numbers: number[] = [];
    let next = 0;
    for (const item of this.items) numbers.push(items[next] === item ? items[next++].cell + 1 : 0);
    for (const cell of this.cells) numbers.push(TILE_NUMBERS.get(field.tile(cell)) as number);
    numbers.push(VECTORS[snake.heading].eighths, snake.owed);
    for (let index = 0; index < snake.length; index++) numbers.push(snake.at(index));
    return String.fromCharCode(...numbers);
  }

  headIn(position: Position): Cell {
    return position.charCodeAt(this.snakeAt + 2);
  }

  restore(position: Position): void {
    const { scene } = this;
    let at = 0;
    let fruit = 0;
    scene.items = [];
    for (const item of this.items) {
      const cell = position.charCodeAt(at++) - 1;
      if (cell < 0) continue;
      item.cell = cell;
      scene.items.push(item);
      if (isFood(item)) fruit++;
    }
    scene.score += (scene.foodLeft as number) - fruit;
    scene.foodLeft = fruit;
    for (const cell of this.cells) {
      const tile = TILES[position.charCodeAt(at++)];
      if (scene.field.tile(cell) !== tile) scene.field.setTile(cell, tile);
    }

    const snake = playerOf(scene);
    snake.heading = DIRECTIONS[position.charCodeAt(at++)];
    snake.cut(snake.length);
    snake.owed = position.charCodeAt(at++) + position.length - at;
    for (let index = position.length - 1; index >= at; index--) snake.advance(position.charCodeAt(index), -1);
  }
}
