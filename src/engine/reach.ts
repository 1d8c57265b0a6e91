import { STRAIGHT_DIRECTIONS } from './direction';
import { type Cell, type Field, NOWHERE, type Reach, type Tile } from './field';

/** `through` names a solid tile that this snake passes all the same. */
export function findReach(field: Field, start: Cell, through?: Tile): Reach {
  const isOpen = (cell: Cell): boolean =>
    cell !== NOWHERE && (!field.isSolid(cell) || field.tile(cell) === through);
  const reachable = new Uint8Array(field.size);
  const found: Cell[] = [start];
  reachable[start] = 1;
  for (const cell of found) {
    for (const direction of STRAIGHT_DIRECTIONS) {
      const next = field.next(cell, direction);
      if (!isOpen(next) || reachable[next]) continue;
      reachable[next] = 1;
      found.push(next);
    }
  }

  const fertile = withoutDeadEnds(field, reachable, found);
  const fertileCells: Cell[] = [];
  for (let cell = 0; cell < field.size; cell++) {
    if (fertile[cell] && (field.tile(cell) !== 'open' || field.warpAt(cell))) fertile[cell] = 0;
    if (fertile[cell]) fertileCells.push(cell);
  }
  return { reachable, reachableCount: found.length, fertile, fertileCells };
}

/** Peels off each cell with fewer than two ways out, so a blind corridor goes from its end to its mouth. */
function withoutDeadEnds(field: Field, reachable: Uint8Array, cells: readonly Cell[]): Uint8Array {
  const kept = reachable.slice();
  const suspects = [...cells];
  for (const cell of suspects) {
    if (!kept[cell]) continue;
    let ways = 0;
    for (const direction of STRAIGHT_DIRECTIONS) if (kept[field.next(cell, direction)]) ways++;
    if (ways >= 2) continue;
    kept[cell] = 0;
    for (const direction of STRAIGHT_DIRECTIONS) {
      const next = field.next(cell, direction);
      if (kept[next]) suspects.push(next);
    }
  }
  return kept;
}

/** `findReach`, worked out again only when the walls have changed. */
export function reachFrom(field: Field, start: Cell, through?: Tile): Reach {
  const last = field.lastReach;
  // Behind a one-way warp, what can be reached depends on where the head is.
  const mayHold =
    last?.revision === field.revision && last.through === through && last.reach.reachable[start];
  if (mayHold && field.warps.length === 0) return last.reach;
  const reach = findReach(field, start, through);
  if (mayHold && reach.reachableCount === last.reach.reachableCount) return last.reach;
  field.lastReach = Object.freeze({ revision: field.revision, through, reach });
  return reach;
}
