import { DIRECTIONS, type Direction, opposite, STRAIGHT_DIRECTIONS } from '../../engine/direction';
import { type Cell, type EdgeKind, Field, NOWHERE } from '../../engine/field';
import { pickCell, SAFE_DISTANCE } from '../../engine/placement';
import { findBlocks } from '../../engine/pockets';
import type { Hunt } from './hunt';
import type { BugHuntOptions } from './options';

const START_MARGIN = SAFE_DISTANCE + 1;
/** How far from a new rock the ways round it are looked for. */
const DETOUR_RADIUS = 3;

export function layField(options: BugHuntOptions, rocks: readonly Cell[] = []): Field {
  const kind = (own: EdgeKind | 'same'): EdgeKind => (own === 'same' ? options.walls : own);
  const field = new Field(options.width, options.height, {
    top: kind(options.wallTop),
    right: kind(options.wallRight),
    bottom: kind(options.wallBottom),
    left: kind(options.wallLeft),
  });
  for (const cell of rocks) placeRock(field, cell, options);
  return field;
}

function placeRock(field: Field, cell: Cell, { obstacleKind }: BugHuntOptions): void {
  field.setTile(cell, obstacleKind === 'deadly' ? 'rock' : 'stump');
}

export function chooseStart({ field, options, random }: Hunt): Cell {
  const along = (side: number): number =>
    options.randomStart ? random.between(START_MARGIN, side - 1 - START_MARGIN) : Math.floor(side / 2);
  return field.cell(along(field.width), along(field.height));
}

export function scatterRocks(world: Hunt): void {
  const { field, options, own } = world;
  const suits = (cell: Cell): boolean =>
    !field.isSolid(cell) && field.distance(cell, own.start) > SAFE_DISTANCE && canBlock(world, cell);
  while (own.rocks.length < options.obstacles) {
    const cell = pickCell(world, own.cells, suits);
    if (cell === NOWHERE) return;
    placeRock(field, cell, options);
    own.rocks.push(cell);
  }
}

/**
 * Whether the cell can turn solid without cutting the field in two, or making a dead end or a pocket. Rocks and skin
 * go only where it can, so every open cell always suits a bug and the field never has to be flooded to find out.
 */
export function canBlock({ field, options, setup }: Hunt, cell: Cell): boolean {
  // A cannibal leaves any pocket through itself.
  const mayMakePocket = options.cannibal || setup.rules === 1;
  return leavesAWayRound(field, cell) && (mayMakePocket || leavesTwoWaysRound(field, cell));
}

/** If the cells beside it still lie in one block, no single cell has come to cut the field in two. */
function leavesTwoWaysRound(field: Field, blocked: Cell): boolean {
  const beside = (cell: Cell): Cell[] =>
    STRAIGHT_DIRECTIONS.map((way) => openNeighbour(field, cell, way)).filter(
      (next) => next !== NOWHERE && next !== blocked && field.distance(next, blocked) <= DETOUR_RADIUS,
    );
  const nearby = beside(blocked);
  const sides = [...nearby.keys()];
  const links: number[][] = [];
  for (const cell of nearby)
    links.push(
      beside(cell).map((next) => (nearby.includes(next) ? nearby.indexOf(next) : nearby.push(next) - 1)),
    );
  return findBlocks(links, sides).some((block) => sides.every((side) => block.includes(side)));
}

function leavesAWayRound(field: Field, cell: Cell): boolean {
  const ring = DIRECTIONS.map((way) => openNeighbour(field, cell, way));
  let sides = 0;
  let detours = 0;
  for (let side = 0; side < ring.length; side += 2) {
    if (ring[side] === NOWHERE) continue;
    const waysOut = STRAIGHT_DIRECTIONS.filter((way) => openNeighbour(field, ring[side], way) !== NOWHERE);
    if (waysOut.length < 3) return false;
    sides++;
    if (ring[side + 1] !== NOWHERE && ring[(side + 2) % ring.length] !== NOWHERE) detours++;
  }
  // The open sides stay joined if each leads round a corner to the next.
  return detours >= sides - 1;
}

/** A wall that wraps only one way counts as shut. */
function openNeighbour(field: Field, cell: Cell, way: Direction): Cell {
  const next = field.adjacent(cell, way);
  const isOpen = next !== NOWHERE && !field.isSolid(next) && field.adjacent(next, opposite(way)) === cell;
  return isOpen ? next : NOWHERE;
}
