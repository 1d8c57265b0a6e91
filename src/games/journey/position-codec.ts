import { DIRECTIONS, vectorOf } from '../../engine/direction';
import { type Cell, TILES } from '../../engine/field';
import { type Item, playerOf, type Scene } from '../../engine/scene';

const CHANGING = TILES.filter((tile) => /^(gate|exit|water|bridge|lock|door)/.test(tile));

/**
 * Writes all that can change in a garden as numbers, and puts it back. The layout is the food left, each item's cell
 * plus one (0 once it is gone) and each tile that can change. The snake is its heading, its growth and its cells.
 */
export class PositionCodec {
  readonly layoutSize: number;
  private readonly items: readonly Item[];
  private readonly cells: readonly Cell[];

  /** For the positions that can follow from the one that the scene is in. */
  constructor(private readonly scene: Scene) {
    this.items = [...scene.items];
    this.cells = scene.field.cellsWith(...CHANGING);
    this.layoutSize = 1 + this.items.length + this.cells.length;
  }

  get snakeSize(): number {
    return 2 + playerOf(this.scene).length;
  }

  writeLayout(words: Uint16Array, from: number): void {
    const { items, field, foodLeft } = this.scene;
    let at = from;
    let next = 0;
    words[at++] = foodLeft as number;
    for (const item of this.items)
      words[at++] = next < items.length && items[next] === item ? items[next++].cell + 1 : 0;
    for (const cell of this.cells) words[at++] = field.tileNumber(cell);
  }

  readLayout(words: Uint16Array, from: number): void {
    const { scene } = this;
    const { field } = scene;
    let at = from;
    scene.score += (scene.foodLeft as number) - words[at];
    scene.foodLeft = words[at++];
    scene.items = [];
    for (const item of this.items) {
      const cell = words[at++] - 1;
      if (cell < 0) continue;
      item.cell = cell;
      scene.items.push(item);
    }
    for (const cell of this.cells) {
      const tile = words[at++];
      if (field.tileNumber(cell) !== tile) field.setTile(cell, TILES[tile]);
    }
  }

  writeSnake(words: Uint16Array, from: number): void {
    const snake = playerOf(this.scene);
    words[from] = vectorOf(snake.heading).eighths;
    words[from + 1] = snake.owed;
    snake.writeCells(words, from + 2);
  }

  readSnake(words: Uint16Array, from: number, to: number): void {
    const snake = playerOf(this.scene);
    snake.heading = DIRECTIONS[words[from]];
    snake.owed = words[from + 1];
    snake.readCells(words, from + 2, to);
  }
}
