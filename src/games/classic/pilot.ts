import { createFiller } from '../../autopilot/filler';
import { createForager } from '../../autopilot/forager';
import type { Hazard } from '../../autopilot/foraging/forecast';
import { withUnstick } from '../../autopilot/unstick';
import { obstacleAhead } from '../../engine/collision';
import { STRAIGHT_DIRECTIONS } from '../../engine/direction';
import type { Pilot } from '../../engine/game';
import { playerOf, type Scene } from '../../engine/scene';
import { itemAt } from '../../engine/world';
import { twinOf } from './modes/portals';
import type { ClassicOptions } from './options';

export function createPilot({ portals, keys, toadstools, flip, sprint }: ClassicOptions): Pilot {
  const forager = createForager({
    self: 'tail-safe',
    growth: 1,
    eats: ({ kind }) => kind !== 'toadstool',
    hazard: toadstools ? avoidToadstools : undefined,
    afterMeal(snake, scene) {
      const apple = itemAt(scene, snake.head);
      if (apple?.kind !== 'apple') return;
      const twin = twinOf(scene, apple);
      if (twin) snake.jumpTo(twin.cell);
      if (flip) snake.reverse();
    },
  });
  // The tour needs ground and a head that stay as they are, and is too slow for a sprint.
  return withUnstick(
    portals || keys || toadstools || flip || sprint ? forager : createFiller(forager, { growsByOne: true }),
  );
}

/** It steers round them, unless they have stood in its way for long or there is no other step. */
function avoidToadstools(scene: Scene): Hazard | null {
  const { field, items, step } = scene;
  const snake = playerOf(scene);
  const toadstools = items.filter(({ kind }) => kind === 'toadstool');
  const cells = toadstools.map(({ cell }) => cell);
  const hasOtherStep = STRAIGHT_DIRECTIONS.some(
    (way) => !obstacleAhead(field, snake, way, 'solid') && !cells.includes(field.next(snake.head, way)),
  );
  const isRecent = toadstools.some(({ bornAt }) => step - bornAt < field.size);
  return hasOtherStep && isRecent ? (cell) => cells.includes(cell) : null;
}
