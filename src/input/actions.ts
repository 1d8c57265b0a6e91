import type { Command } from '../engine/command';
import { DIRECTIONS, type Direction, isDiagonal, rotate } from '../engine/direction';
import type { KeyActionName } from '../storage/settings-schema';
import type { ButtonName } from './gamepad-reader';

/** What every device reports. Its directions are the screen's. */
export type Action = KeyActionName;
export type SteeringAction = Exclude<Action, 'pause' | 'mute'>;

export const SHOULDER_TURNS: Partial<Record<ButtonName, SteeringAction>> = {
  'left-shoulder': 'turn-left',
  'right-shoulder': 'turn-right',
};

export function isDirection(action: Action): action is Direction {
  return (DIRECTIONS as readonly string[]).includes(action);
}

/** An arrow as the snake sees it: left and right are its own, and the others are straight on. */
export function asRelative(action: SteeringAction): SteeringAction {
  if (action === 'left' || action === 'right') return `turn-${action}`;
  return isDirection(action) && !isDiagonal(action) ? 'forward' : action;
}

/** The command for an action on a field that may be drawn a quarter turn clockwise. Null is straight on. */
export function toCommand(action: SteeringAction, turned: boolean): Command | null {
  if (action === 'forward') return null;
  return turned && isDirection(action) ? rotate(action, -2) : action;
}
