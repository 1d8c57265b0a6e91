import { type Command, FOUR_WAYS, type Steering, turn } from './command';
import type { Direction } from './direction';
import type { Scene } from './scene';

/** The way that the player's snake goes in a step with this command. */
export function headingAfter(
  scene: Scene,
  command: Command | null,
  steering: Steering = FOUR_WAYS,
): Direction {
  const { heading } = scene.snakes[0];
  return turn(heading, command, steering) ?? heading;
}
