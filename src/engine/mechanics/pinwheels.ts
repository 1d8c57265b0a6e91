import { type Direction, opposite, STRAIGHT_DIRECTIONS } from '../direction';
import type { Field } from '../field';
import type { Item } from '../scene';
import type { Snake } from '../snake';
import { cue, eatItem, type World } from '../world';

/** The way that the tail points, told from the cells alone: they are all that undo and the solver keep. */
function tailHeading(field: Field, snake: Snake): Direction {
  if (snake.length === 1) return opposite(snake.heading);
  const [tail, before] = [snake.tail, snake.at(snake.length - 2)];
  // A body that has been reversed before may lie through a one-way warp backwards.
  return (
    STRAIGHT_DIRECTIONS.find((way) => field.next(tail, opposite(way)) === before) ??
    (STRAIGHT_DIRECTIONS.find((way) => field.next(before, way) === tail) as Direction)
  );
}

/** For a head that has arrived on it. Head and tail change places, and the pinwheel is used up. */
export function takePinwheel(world: World, snake: Snake, pinwheel: Item): void {
  const heading = tailHeading(world.field, snake);
  eatItem(world, pinwheel, snake, 0);
  snake.reverse();
  snake.heading = heading;
  cue(world, 'flip', snake.head);
}
