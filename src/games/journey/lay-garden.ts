import { opposite } from '../../engine/direction';
import { type Cell, NOWHERE, type Point, type Tile } from '../../engine/field';
import type { Level } from '../../engine/level';
import { addKey } from '../../engine/mechanics/keys';
import { type KeyShape, type PieceKind, piecesOf } from '../../engine/pieces';
import { isFree } from '../../engine/placement';
import type { Item } from '../../engine/scene';
import { addItem, addPlayer, type World } from '../../engine/world';

const START_LENGTH = 3;

/** What must be gone for the gate to open. */
function isFood({ kind }: Item): boolean {
  return kind === 'apple' || kind === 'nut';
}

function addPiece(world: World, kind: PieceKind, cell: Cell): void {
  if (kind === 'fruit') addItem(world, 'apple', cell);
  else if (kind === 'crate' || kind === 'toadstool' || kind === 'nut' || kind === 'pinwheel')
    addItem(world, kind, cell);
  else if (kind.startsWith('key-')) addKey(world, cell, kind.slice('key-'.length) as KeyShape);
  else world.field.setTile(cell, kind as Tile);
}

/** Puts the level's pieces and snake on a world that has its walls. What has no room behind the start unrolls. */
export function layGarden(world: World, level: Level): void {
  const { field } = world;
  for (const { kind, at } of piecesOf(level)) addPiece(world, kind, field.cell(...at));
  const body = [field.cell(...(level.start as Point))];
  while (body.length < START_LENGTH) {
    const behind = field.adjacent(body[body.length - 1], opposite(level.heading));
    if (behind === NOWHERE || !isFree(world, behind) || field.warpAt(behind) || body.includes(behind)) break;
    body.push(behind);
  }
  addPlayer(world, body, level.heading).owed = START_LENGTH - body.length;
  world.foodLeft = world.items.filter(isFood).length;
}
