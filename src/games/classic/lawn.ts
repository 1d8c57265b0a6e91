import { type Direction, opposite } from '../../engine/direction';
import { allEdges, type Cell, Field, NOWHERE } from '../../engine/field';
import { hasPockets } from '../../engine/pockets';
import { ownLevel, type Setup } from '../../engine/setup';
import { toField } from '../../engine/to-field';
import { plantMaze } from './mazes';
import type { ClassicOptions } from './options';

const SIZES = { small: [10, 9], normal: [17, 15], large: [24, 21], tall: [13, 21] } as const;
export const START_LENGTH = 3;

export interface Lawn {
  readonly field: Field;
  /** Head first. Shorter than `START_LENGTH` where a level has no room behind its start. */
  readonly body: Cell[];
  readonly heading: Direction;
}

export function layLawn(setup: Setup<ClassicOptions>, level: number): Lawn {
  const { options } = setup;
  const layout = ownLevel(setup, level);
  if (layout?.start) {
    const field = toField(options.walls === 'wrap' ? { ...layout, edges: allEdges('wrap') } : layout);
    return withBody(field, field.cell(...layout.start), layout.heading);
  }
  const [width, height] = SIZES[options.size];
  const field = new Field(width, height, allEdges(options.walls));
  plantMaze(field, options.maze);
  if (height > width)
    return withBody(field, field.cell(Math.floor(width / 2), Math.floor((height * 3) / 4)), 'up');
  return withBody(field, field.cell(Math.floor(width / 4), Math.floor(height / 2)), 'right');
}

/** Whether the lawn has a pocket, or could be given one by flowers and locks that are placed with no care for that. */
export function canHavePockets(setup: Setup<ClassicOptions>): boolean {
  const { options, layouts, level, pack } = setup;
  const { flowers, keys, apples, portals, size, maze, walls } = options;
  if (flowers) return true;
  if (layouts.length === 0) {
    // One lock is enough only between the smallest lawn's bays.
    const isTight = size === 'small' && maze === 'bays' && walls === 'deadly';
    return keys && (apples > 1 || portals || isTight);
  }
  const hasAny = (number: number): boolean => {
    const { field, body } = layLawn(setup, number);
    return hasPockets(field, body[0]);
  };
  return keys || (pack ? layouts.some(({ number }) => hasAny(number)) : hasAny(level));
}

function withBody(field: Field, head: Cell, heading: Direction): Lawn {
  const body = [head];
  while (body.length < START_LENGTH) {
    const behind = field.adjacent(body[body.length - 1], opposite(heading));
    if (behind === NOWHERE || field.isSolid(behind) || field.warpAt(behind) || body.includes(behind)) break;
    body.push(behind);
  }
  return { field, body, heading };
}
