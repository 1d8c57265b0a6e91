import { allEdges, type Cell, type Field, type Point } from '../../engine/field';
import type { Level } from '../../engine/level';
import { type Message, message } from '../../engine/message';
import { hasPockets } from '../../engine/pockets';
import { findReach } from '../../engine/reach';
import { toField } from '../../engine/to-field';
import { findGates, GATED_SIDE, type Gates, hasGatedSize } from '../../formats/levels/gates';
import { builtInLevels, LEVELS } from './levels';

const LAST = GATED_SIDE - 1;

export interface Orchard {
  readonly field: Field;
  readonly start: Cell;
  readonly exit: Cell;
}

/** The level with that number: the player's own if there is one, else the built-in one. */
export function layOrchard(layouts: readonly Level[], number: number): Orchard {
  const level = layouts.findLast((layout) => layout.number === number) ?? builtInLevels()[number - 1];
  return fence(level, findGates(level) as Gates);
}

export function hasPocketsInside(level: Level): boolean {
  const { field, start } = fence(level, findGates(level) as Gates);
  return hasPockets(field, start);
}

function fence(level: Level, gates: Gates): Orchard {
  const field = toField({ ...level, edges: allEdges('deadly') });
  for (let cell = 0; cell < field.size; cell++) {
    if (isOnBorder(field.point(cell))) field.setTile(cell, 'wall');
  }
  const exit = field.cell(gates.exit, 0);
  field.setTile(exit, 'gate');
  field.setTile(field.cell(gates.entrance, LAST), 'gate');
  return { field, start: field.cell(gates.entrance, LAST - 1), exit };
}

function isOnBorder([x, y]: Point, size = 1): boolean {
  return x === 0 || y === 0 || x + size > LAST || y + size > LAST;
}

export function refuseLevel(level: Level): Message | null {
  if (!hasGatedSize(level))
    return message('slither.refuse.size', { width: level.width, height: level.height, side: GATED_SIDE });
  if (level.number > LEVELS) return message('slither.refuse.number', { last: LEVELS });
  const gates = findGates(level);
  if (!gates) return message('slither.refuse.noGates');
  for (const { from, size, to } of level.warps) {
    const [x, y] = from;
    if (!to) return message('slither.refuse.looseWarp', { x, y });
    if (isOnBorder(from, size) || isOnBorder(to)) return message('slither.refuse.warpInBorder', { x, y });
  }

  const { field, start, exit } = fence(level, gates);
  if (field.warpAt(start)) return message('slither.refuse.warpOnEntrance');
  field.setTile(exit, 'exit');
  const { reachable, fertileCells } = findReach(field, start);
  if (!reachable[exit]) return message('slither.refuse.noWayOut');
  return fertileCells.length > 0 ? null : message('slither.refuse.noRoom');
}

/** Where the orchard differs from the level as it was drawn. */
export function changesTo(level: Level): Message[] {
  const gates = findGates(level);
  if (!gates) return [];
  const { rows, start, heading, edges } = level;
  const changes: Message[] = [];
  const [x, y] = [gates.entrance, LAST - 1];
  if (start && (start[0] !== x || start[1] !== y || heading !== 'up'))
    changes.push(message('slither.changes.start', { x, y }));
  const { field } = fence(level, gates);
  const hasGap = [...rows.join('')].some((symbol, cell) => symbol === '.' && field.tile(cell) === 'wall');
  if (hasGap) changes.push(message('slither.changes.border'));
  if (Object.values(edges).some((kind) => kind !== 'deadly')) changes.push(message('slither.changes.edges'));
  return changes;
}
