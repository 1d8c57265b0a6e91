import type { Field } from '../../engine/field';
import type { ClassicOptions } from './options';

/**
 * A cell, folded into one quarter of the lawn. `x` and `y` count in from the edges, and `dx` and `dy` out from the
 * middle; `x` runs along the lawn's longer side. The snake starts in the lane where `dy` is 0, which stays open.
 */
type MazeCell = Readonly<Record<'x' | 'y' | 'dx' | 'dy', number>>;

const MAZES: Readonly<Record<ClassicOptions['maze'], (cell: MazeCell) => boolean>> = {
  none: () => false,
  pillars: ({ x, y, dy }) => x % 3 === 2 && y >= 2 && dy % 3 === 2,
  lanes: ({ x, y, dy }) => x >= 2 && y >= 2 && dy % 3 === 2,
  bays: ({ x, dx, dy }) => dy >= 2 && x === Math.round(((x + dx) * 2) / 3),
  rings: ({ x, y, dx, dy }) => {
    const depth = Math.min(x, y);
    return depth % 3 === 2 && depth < y + dy - 1 && dx > 0 && dy > 0;
  },
  diamond: ({ y, dx, dy }) => dx > 0 && dy > 0 && dx === y - 1,
};

export function plantMaze(field: Field, maze: ClassicOptions['maze']): void {
  const [long, short] = [Math.max(field.width, field.height), Math.min(field.width, field.height)];
  for (let cell = 0; cell < field.size; cell++) {
    const [along, across] = field.width === long ? field.point(cell) : field.point(cell).reverse();
    const [x, y] = [Math.min(along, long - 1 - along), Math.min(across, short - 1 - across)];
    if (MAZES[maze]({ x, y, dx: ((long - 1) >> 1) - x, dy: ((short - 1) >> 1) - y }))
      field.setTile(cell, 'wall');
  }
}
