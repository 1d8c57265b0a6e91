import { type Cell, NOWHERE } from '../../engine/field';
import { message } from '../../engine/message';
import { foodGround, isNearHead, pickFoodCell } from '../../engine/placement';
import { addItem, cue, dismissItem, endGame, type World } from '../../engine/world';
import type { FrogsOptions } from './options';

const SHORTEST_STAY = 40;
const LONGEST_STAY = 160;

/** Brings a frog to any cell but the one that another has just left. */
export function spawnFrog(world: World, left: Cell = NOWHERE): void {
  const cell = pickFoodCell(world, (each) => each !== left);
  if (cell === NOWHERE) endGame(world, 'won', message('frogs.won'));
  else addItem(world, 'frog', cell).dueAt = world.step + world.random.between(SHORTEST_STAY, LONGEST_STAY);
}

export function replaceRestlessFrogs(world: World<FrogsOptions>): void {
  for (const frog of world.items.filter(({ dueAt }) => dueAt === world.step)) {
    dismissItem(world, frog);
    if (world.random.percent(world.options.bricks)) layBrick(world, frog.cell);
    spawnFrog(world, frog.cell);
  }
}

/** No brick is laid in front of the snake's nose, or where it would leave a frog where the snake cannot get out. */
function layBrick(world: World, cell: Cell): void {
  if (isNearHead(world, cell)) return;
  const { field } = world;
  field.setTile(cell, 'brick');
  const suits = foodGround(world);
  if (world.items.every((frog) => suits(frog.cell))) cue(world, 'sprout', cell);
  else field.setTile(cell, 'open');
}
