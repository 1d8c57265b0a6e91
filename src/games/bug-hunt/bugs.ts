import { type Cell, NOWHERE } from '../../engine/field';
import { isFree, pickCell } from '../../engine/placement';
import type { Item } from '../../engine/scene';
import { addItem, cue, eatItem, moveItem } from '../../engine/world';
import { type Hunt, hasPower } from './hunt';
import { awardMedals } from './medals';

/** Any free cell will do: rocks and skin never wall one in or make it a dead end. */
export function pickFreeCell(world: Hunt): Cell {
  return pickCell(world, world.own.cells, (cell) => isFree(world, cell));
}

export function bugsOf(world: Hunt): Item[] {
  return world.items.filter((item) => item.kind === 'bug');
}

export function addBug(world: Hunt, cell: Cell): void {
  settle(world, addItem(world, 'bug', cell));
}

export function stockBugs(world: Hunt): void {
  for (let count = bugsOf(world).length; count < world.options.bugs; count++) {
    const cell = pickFreeCell(world);
    if (cell === NOWHERE) return;
    addBug(world, cell);
  }
}

export function eatBug(world: Hunt, bug: Item): void {
  const before = world.score;
  eatItem(world, bug, world.snakes[0], hasPower(world, 'double') ? 2 : 1);
  world.own.eaten++;
  awardMedals(world, before);
  stockBugs(world);
}

export function letBugsEvade(world: Hunt): void {
  for (const bug of world.items) {
    if (bug.kind !== 'bug' || bug.dueAt !== world.step) continue;
    settle(world, bug);
    const cell = pickFreeCell(world);
    if (cell === NOWHERE) continue;
    moveItem(world, bug, cell);
    cue(world, 'hop', cell);
    world.own.evasions++;
  }
}

function settle({ options, step }: Hunt, bug: Item): void {
  bug.dueAt = options.evade > 0 ? step + options.evade : null;
}
