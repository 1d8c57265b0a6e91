import { type Cell, NOWHERE } from '../../engine/field';
import { isFree, isNearHead } from '../../engine/placement';
import { playerOf } from '../../engine/scene';
import type { Snake } from '../../engine/snake';
import { cue } from '../../engine/world';
import { canBlock } from './ground';
import type { Hunt } from './hunt';
import { FLICKER_MS, shortestStep } from './pace';

/** Growth is owed; a loss comes off what is owed first, then off the tail. Returns the cells that it frees. */
export function resize(snake: Snake, change: number): Cell[] {
  const owed = snake.owed + change;
  snake.owed = Math.max(0, owed);
  return snake.cut(-owed);
}

/** Moves the head to `cell`, with the change of length that its meal and any shedding bring. */
export function crawl(world: Hunt, cell: Cell, meal: number): void {
  const { options, own } = world;
  const snake = playerOf(world);
  own.moves++;
  const sheds = options.shed > 0 && own.moves % options.shed === 0;
  const change = meal + (sheds ? options.sheds : 0);

  // A head that follows the tail was promised that cell, so its growth waits a step.
  const growsNow = change > 0 && (options.cannibal || !snake.covers(cell));
  if (growsNow) resize(snake, change);
  snake.advance(cell, world.step);
  const { vacated } = snake;
  const lost = growsNow ? [] : resize(snake, change);

  if (sheds && options.skin) own.looseSkin = Math.max(1, Math.abs(options.sheds));
  if (own.looseSkin > 0) leaveSkin(world, change < 0 && lost.length > 0 ? lost : [vacated]);
  if (sheds && options.shed * shortestStep(options) >= FLICKER_MS)
    cue(world, 'shed', lost.at(-1) ?? snake.tail);
}

function leaveSkin(world: Hunt, cells: readonly Cell[]): void {
  const { field, options, own } = world;
  for (const cell of cells) {
    if (own.looseSkin === 0 || cell === NOWHERE || !isFree(world, cell)) continue;
    if (!options.cannibal && (isNearHead(world, cell) || !canBlock(world, cell))) continue;
    field.setTile(cell, 'skin');
    own.looseSkin--;
  }
}
