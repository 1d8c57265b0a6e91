import { type Cell, NOWHERE } from '../../engine/field';
import { isFree, pickCell } from '../../engine/placement';
import { type Item, playerOf } from '../../engine/scene';
import { addItem, cue, eatItem, moveItem } from '../../engine/world';
import { type Hunt, hasPower } from './hunt';
import { awardMedals } from './medals';

const SWARM = 8;

/** Any free cell will do: rocks and skin never wall one in, or put it in a dead end or a pocket. */
export function pickFreeCell(world: Hunt, places = world.own.cells): Cell {
  return pickCell(world, places, (cell) => isFree(world, cell));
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
  eatItem(world, bug, playerOf(world), hasPower(world, 'double') ? 2 : 1);
  world.own.eaten++;
  awardMedals(world, before);
  stockBugs(world);
}

export function letBugsEvade(world: Hunt): void {
  const { field, own, step } = world;
  const fleeing = world.items.filter((item) => item.kind === 'bug' && item.dueAt === step);
  const isClear = (cell: Cell): boolean => !field.isSolid(cell) && !playerOf(world).covers(cell);
  // A swarm shares one look over the field; on a crowded one each bug would otherwise need its own.
  const places = fleeing.length >= SWARM ? own.cells.filter(isClear) : own.cells;
  for (const bug of fleeing) {
    settle(world, bug);
    const cell = pickFreeCell(world, places);
    if (cell === NOWHERE) continue;
    moveItem(world, bug, cell);
    cue(world, 'hop', cell);
    own.evasions++;
  }
}

function settle({ options, step }: Hunt, bug: Item): void {
  bug.dueAt = options.evade > 0 ? step + options.evade : null;
}
