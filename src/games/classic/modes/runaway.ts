import { STRAIGHT_DIRECTIONS } from '../../../engine/direction';
import type { Cell } from '../../../engine/field';
import { foodGround, isFree } from '../../../engine/placement';
import { playerOf } from '../../../engine/scene';
import { cue, moveItem, type World } from '../../../engine/world';

const STEPS_PER_HOP = 3;
/** An apple takes no notice of a head that is more steps away. */
const ALARM_STEPS = 5;

/** Each apple near the head hops one cell further from it, if it can and is not locked. */
export function hopApples(world: World): void {
  if (world.step % STEPS_PER_HOP !== 0) return;
  const { field } = world;
  const { head } = playerOf(world);
  const stepsTo = (cell: Cell): number => {
    const corner = field.cell(field.x(cell), field.y(head));
    return field.distance(head, corner) + field.distance(corner, cell);
  };
  for (const apple of world.items) {
    const away = stepsTo(apple.cell);
    if (apple.kind !== 'apple' || away > ALARM_STEPS || field.isSolid(apple.cell)) continue;
    const suits = foodGround(world);
    const landings = STRAIGHT_DIRECTIONS.map((way) => field.adjacent(apple.cell, way)).filter(
      (cell) => suits(cell) && isFree(world, cell) && stepsTo(cell) > away,
    );
    if (landings.length === 0) continue;
    moveItem(world, apple, world.random.pick(landings));
    cue(world, 'hop', apple.cell);
  }
}
