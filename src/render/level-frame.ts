import { opposite, VECTORS } from '../engine/direction';
import { type Field, NOWHERE, type Tile } from '../engine/field';
import type { Level } from '../engine/level';
import { piecesOf } from '../engine/pieces';
import type { Item, ItemKind } from '../engine/scene';
import { Snake } from '../engine/snake';
import { toField } from '../engine/to-field';
import { findGates } from '../formats/levels/gates';
import type { Frame } from './stage-api';

const LONGEST_SNAKE = 3;

/** The head is the start; the body only shows which way it faces, as far as there is room for it. */
function snakeAt({ start, heading }: Pick<Level, 'start' | 'heading'>, field: Field): Snake[] {
  if (!start) return [];
  const cells = [field.cell(...start)];
  while (cells.length < LONGEST_SNAKE) {
    const behind = field.adjacent(cells[cells.length - 1], opposite(heading));
    if (behind === NOWHERE || field.isSolid(behind) || field.warpAt(behind) || cells.includes(behind)) break;
    cells.push(behind);
  }
  // One that is moved or turned is another snake, since a still picture has no time for it to turn in.
  return [new Snake(cells[0] * 8 + VECTORS[heading].eighths, 'player', field, cells, heading)];
}

const ITEM_PIECES: Partial<Record<string, ItemKind>> = {
  fruit: 'apple',
  key: 'key',
  crate: 'crate',
  toadstool: 'toadstool',
  nut: 'nut',
  pinwheel: 'pinwheel',
};

/** Sets the pieces that are tiles, and returns those that are items. These have always been there, so nothing rings them. */
function layPieces(level: Level, field: Field): Item[] {
  return piecesOf(level).flatMap((piece): Item[] => {
    const cell = field.cell(...piece.at);
    const [name, variant = ''] = piece.kind.split('-');
    const kind = ITEM_PIECES[name];
    if (kind)
      return [
        { id: cell, kind, variant, bornAt: -1, cell, from: cell, movedAt: -1, dueAt: null, heading: null },
      ];
    field.setTile(cell, piece.kind as Tile);
    return [];
  });
}

/** A level as it looks before a game on it begins, with its gates if it has any. */
export function levelFrame(level: Level): Frame {
  const field = toField(level);
  const items = layPieces(level, field);
  const gates = field.cellsWith('gate').length > 0 ? null : findGates(level);
  if (gates) {
    field.setTile(field.cell(gates.exit, 0), 'gate');
    field.setTile(field.cell(gates.entrance, level.height - 1), 'gate');
  }
  const counters = { step: 0, level: 1, score: 0, lives: 1, stepMs: 0, foodLeft: null, timer: null };
  const snakes = [level, ...(level.moreStarts ?? [])].flatMap((each) => snakeAt(each, field));
  const things = { field, players: null, snakes, items, effects: [] };
  return { time: 0, progress: 1, aims: [], scene: { phase: 'ready', ...counters, ...things } };
}
