import { obstacleAt } from '../../engine/collision';
import { type Cell, NOWHERE } from '../../engine/field';
import { pickFoodCell, SAFE_DISTANCE } from '../../engine/placement';
import { playerOf } from '../../engine/scene';
import { cue, type World } from '../../engine/world';

/** The cell that the head steps onto, which a warp may move. */
export function landing(world: World): Cell {
  const { field } = world;
  const snake = playerOf(world);
  const cell = field.next(snake.head, snake.heading);
  if (field.warps.length === 0) return cell;
  const entered = field.adjacent(snake.head, snake.heading);
  if (field.warpAt(entered)) cue(world, 'warp', entered);
  if (field.warpAt(cell)?.to !== null) return cell;

  const hasRoomAhead = (start: Cell): boolean => {
    let ahead = start;
    for (let steps = 0; steps <= SAFE_DISTANCE; steps++) {
      ahead = field.next(ahead, snake.heading);
      if (obstacleAt(field, snake, ahead, 'solid')) return false;
    }
    return true;
  };
  const anywhere = pickFoodCell(world, hasRoomAhead);
  return anywhere === NOWHERE ? cell : anywhere;
}
