import { STRAIGHT_DIRECTIONS } from './direction';
import type { Cell, Field, Reach } from './field';
import { findReach } from './reach';

/** The room of a cell that lies in no pocket. */
const ENDLESS = 2 ** 31 - 1;

type Links = readonly (readonly Cell[])[];

/**
 * The ground falls into blocks: parts that no single cell cuts in two. The largest is the main ground, and the rest
 * are pockets, which a snake leaves through the cell by which it came.
 */
export interface Pockets {
  /** For each cell, the size of the largest block at or beyond it, seen from the main ground. 0 where no way leads back. */
  readonly room: Int32Array;
  readonly blockCount: number;
}

const found = new WeakMap<Reach, Pockets>();

/** Worked out once for each `Reach`, so ask while the field is still as it was then. */
export function pocketsOf(field: Field, reach: Reach): Pockets {
  const pockets = found.get(reach) ?? findPockets(field, reach);
  found.set(reach, pockets);
  return pockets;
}

/** Whether any cell that would otherwise suit food lies in one, seen from `start` or else from anywhere. */
export function hasPockets(field: Field, start?: Cell): boolean {
  const isSeen = new Uint8Array(field.size);
  return (start === undefined ? field.cellsWith('open') : [start]).some((from) => {
    if (isSeen[from]) return false;
    const reach = findReach(field, from);
    for (let cell = 0; cell < field.size; cell++) isSeen[cell] |= reach.reachable[cell];
    if (reach.fertileCells.length === 0) return false;
    const { room } = findPockets(field, reach);
    return reach.fertileCells.some((cell) => room[cell] !== ENDLESS);
  });
}

/** A snake may fill half of a pocket. It then turns round with no need of a perfect path. */
export function hasRoom(room: ArrayLike<number>, cell: Cell, length: number): boolean {
  return room[cell] >= 2 * length;
}

function findPockets(field: Field, { reachable, fertile }: Reach): Pockets {
  const links = roundTripLinks(field, reachable);
  const blocks = findBlocks(links, links.keys());
  const sizes = blocks.map((block) => block.reduce((sum, cell) => sum + fertile[cell], 0));
  const main = blocks[sizes.indexOf(sizes.reduce((most, size) => Math.max(most, size), 0))] ?? [];

  const room = new Int32Array(field.size);
  const beyond = new Int32Array(field.size);
  for (const [mouth, ...inside] of blocks.length > 1 ? findBlocks(links, [main[0]]) : []) {
    const size = inside.reduce((most, cell) => Math.max(most, beyond[cell]), inside.length + 1);
    for (const cell of inside) room[cell] = size;
    beyond[mouth] = Math.max(beyond[mouth], size);
  }
  for (const cell of main) room[cell] = ENDLESS;
  return { room, blockCount: blocks.length };
}

/** Each cell's neighbours. A warp or an edge that leads one way counts only if some other way leads back. */
function roundTripLinks(field: Field, reachable: Uint8Array): Links {
  const ahead: Cell[][] = Array.from(reachable, () => []);
  const behind: Cell[][] = Array.from(reachable, () => []);
  for (let cell = 0; cell < field.size; cell++) {
    if (!reachable[cell]) continue;
    for (const direction of STRAIGHT_DIRECTIONS) {
      const next = field.next(cell, direction);
      if (!reachable[next]) continue;
      ahead[cell].push(next);
      behind[next].push(cell);
    }
  }
  if (ahead.every((cells, cell) => cells.every((next) => ahead[next].includes(cell)))) return ahead;

  // Kosaraju's algorithm names each strongly connected part by one of its cells.
  const finished: Cell[] = [];
  walk(ahead, ahead.keys(), { leave: (cell) => finished.push(cell) });
  const part = new Int32Array(field.size);
  walk(behind, finished.reverse(), {
    enter(cell, parent) {
      part[cell] = parent === undefined ? cell : part[parent];
    },
  });
  return ahead.map((cells, cell) => [...cells, ...behind[cell]].filter((next) => part[next] === part[cell]));
}

/** Hopcroft and Tarjan's biconnected components, the farthest first. Each begins with its cell nearest the root. */
export function findBlocks(links: Links, roots: Iterable<Cell>): Cell[][] {
  const blocks: Cell[][] = [];
  const trail: Cell[] = [];
  const depth = new Int32Array(links.length);
  const highest = new Int32Array(links.length);
  walk(links, roots, {
    enter(cell, parent) {
      depth[cell] = parent === undefined ? 0 : depth[parent] + 1;
      highest[cell] = depth[cell];
      trail.push(cell);
    },
    leave(cell, parent) {
      if (parent === undefined) return;
      for (const next of links[cell]) highest[cell] = Math.min(highest[cell], depth[next]);
      if (highest[cell] < depth[parent]) highest[parent] = Math.min(highest[parent], highest[cell]);
      else blocks.push([parent, ...trail.splice(trail.lastIndexOf(cell))]);
    },
  });
  return blocks;
}

type Visit = (cell: Cell, parent: Cell | undefined) => void;

/** Depth first, with a list of its own: a large field is deeper than the call stack. */
function walk(links: Links, roots: Iterable<Cell>, { enter, leave }: { enter?: Visit; leave?: Visit }): void {
  const isSeen = new Uint8Array(links.length);
  const tried = new Int32Array(links.length);
  const path: Cell[] = [];
  const visit = (cell: Cell): void => {
    if (isSeen[cell]) return;
    isSeen[cell] = 1;
    enter?.(cell, path.at(-1));
    path.push(cell);
  };
  for (const root of roots) {
    visit(root);
    while (path.length > 0) {
      const cell = path[path.length - 1];
      if (tried[cell] < links[cell].length) visit(links[cell][tried[cell]++]);
      else {
        path.pop();
        leave?.(cell, path.at(-1));
      }
    }
  }
}
