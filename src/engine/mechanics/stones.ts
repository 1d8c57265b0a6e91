import type { Cell, Field, Tile } from '../field';
import { STONE_SIGNS } from '../pieces';
import type { Scene } from '../scene';
import { cue, itemAt, type World } from '../world';
import { isPushable } from './crates';

/** The stones and doors with one sign. */
export interface StoneGroup {
  readonly stones: readonly Cell[];
  readonly doors: readonly Cell[];
  readonly open: Tile;
  readonly shut: Tile;
}

export function findStones(field: Field): StoneGroup[] {
  return STONE_SIGNS.map((sign): StoneGroup => {
    const [open, shut] = [`doorway-${sign}`, `door-${sign}`] as const;
    return { stones: field.cellsWith(`stone-${sign}`), doors: field.cellsWith(open, shut), open, shut };
  }).filter(({ doors }) => doors.length > 0);
}

function isWeighedDown(scene: Scene, cell: Cell): boolean {
  for (const snake of scene.snakes) if (snake.covers(cell)) return true;
  return isPushable(itemAt(scene, cell));
}

/** After each step. A door is open while any of its stones is weighed down, and never shuts on what has weight. */
export function moveDoors(world: World, groups: readonly StoneGroup[]): void {
  for (const { stones, doors, open, shut } of groups) {
    const isHeld = stones.some((stone) => isWeighedDown(world, stone));
    for (const door of doors) {
      const tile = isHeld || isWeighedDown(world, door) ? open : shut;
      if (world.field.tile(door) === tile) continue;
      world.field.setTile(door, tile);
      cue(world, tile === open ? 'door-open' : 'door-shut', door);
    }
  }
}
