import { DIRECTIONS, type Direction, isDiagonal, VECTORS } from '../engine/direction';
import { nearestDirection } from './nearest-direction';

export type ButtonName = 'confirm' | 'cancel' | 'extra' | 'left-shoulder' | 'right-shoulder' | 'start';
/** A direction `isRolled` from another without a stop in the middle. `afterMs` is how long a straight one was held. */
export type GamepadInput =
  | { readonly button: ButtonName; isHeld(): boolean }
  | { readonly direction: Direction; readonly isRolled: boolean; readonly afterMs: number };

type Buttons = Readonly<Record<number, ButtonName>>;
type Tilt = readonly [dx: number, dy: number];

const COMMON: Buttons = { 0: 'confirm', 1: 'cancel', 2: 'extra', 4: 'left-shoulder', 5: 'right-shoulder' };
/** Most unmapped pads number these as the standard layout does. */
const STANDARD: Buttons = { ...COMMON, 6: 'left-shoulder', 7: 'right-shoulder', 9: 'start' };
/** An Xbox pad as Linux lists it: 11 buttons and 8 axes, the triggers among the axes. */
const LINUX_XBOX: Buttons = { ...COMMON, 7: 'start' };
const DPAD = { up: 12, down: 13, left: 14, right: 15 } as const;
const DEAD_ZONE = 0.5;
/** A stick that rests on the border between two directions keeps the one it had. */
const CLEAR_SHARE = 0.8;
/** A hat is one axis: -1 is up, each 2/7 more is an eighth clockwise, and it rests beyond 1. */
const HAT_AT_REST = 1.1;

/** Browsers also list fingerprint readers, motion sensors and the like. */
export function isGamepad(pad: Gamepad | null): pad is Gamepad {
  return pad !== null && pad.connected !== false && pad.buttons.length >= 2 && !/uinput-/.test(pad.id);
}

function directionOfTilt([dx, dy]: Tilt, before: Direction | null, diagonals: boolean): Direction | null {
  if (!(Math.hypot(dx, dy) >= DEAD_ZONE)) return null;
  const { direction, off } = nearestDirection(dx, dy, diagonals);
  if (off <= CLEAR_SHARE) return direction;
  // A thumb that lands on two arms of a d-pad has not said which it means.
  return before ?? (Math.abs(dx) === Math.abs(dy) ? null : direction);
}

function hatTilt(value: number): Tilt {
  const direction = DIRECTIONS[Math.round((value + 1) * 3.5)];
  return direction ? [VECTORS[direction].dx, VECTORS[direction].dy] : [0, 0];
}

/** Turns one pad's states into presses, whether or not the browser knows its layout. */
export class GamepadReader {
  readonly index: number;
  readonly isMapped: boolean;
  /** When each button that is down was pressed. */
  private pressedAt: readonly (number | undefined)[];
  /** Axes that have been at their middle. A pedal, a trigger or a sensor rests elsewhere. */
  private readonly centred = new Set<number>();
  private readonly hats = new Set<number>();
  /** For each thing that steers, so that one that is stuck hides no other. */
  private readonly held: { direction: Direction | null; since: number }[] = [];

  constructor(pad: Gamepad) {
    this.index = pad.index;
    this.isMapped = pad.mapping !== '';
    // On an unknown device, a button that is down from the start may be a switch.
    this.pressedAt = this.isMapped ? [] : pad.buttons.map(({ pressed }) => (pressed ? 0 : undefined));
    // A pad shows itself at its first press, which may be one arm of a d-pad on axes 6 and 7.
    if (Math.hypot(pad.axes[6], pad.axes[7]) === 1) this.centred.add(6).add(7);
  }

  read(pad: Gamepad, diagonals: boolean, now: number): GamepadInput[] {
    const isLinuxXbox = !this.isMapped && pad.buttons.length === 11 && pad.axes.length === 8;
    const names = isLinuxXbox ? LINUX_XBOX : STANDARD;
    const before = this.pressedAt;
    this.pressedAt = pad.buttons.map(({ pressed }, index) => (pressed ? (before[index] ?? now) : undefined));
    const inputs: GamepadInput[] = this.pressedAt.flatMap((time, index) =>
      time && before[index] === undefined && index in names
        ? { button: names[index], isHeld: () => this.pressedAt[index] === time }
        : [],
    );
    this.tilts(pad).forEach((tilt, index) => {
      const held = this.held[index] ?? { direction: null, since: 0 };
      const direction = directionOfTilt(tilt, held.direction, diagonals);
      if (direction === held.direction) return;
      // Some pads report their d-pad as a stick as well.
      const isKnown = this.held.some((other) => other.direction === direction && other.since === now);
      this.held[index] = { direction, since: now };
      const afterMs = held.direction && !isDiagonal(held.direction) ? now - held.since : Infinity;
      if (direction && !isKnown) inputs.push({ direction, isRolled: held.direction !== null, afterMs });
    });
    return inputs;
  }

  releaseAll(): void {
    this.pressedAt = [];
  }

  private tilts({ axes, buttons }: Gamepad): Tilt[] {
    const down = (index: number): number => Number(buttons[index]?.pressed ?? false);
    const dpad: Tilt = [down(DPAD.right) - down(DPAD.left), down(DPAD.down) - down(DPAD.up)];
    if (this.isMapped) return [dpad, [axes[0], axes[1]]];
    axes.forEach((value, index) => {
      if (value > HAT_AT_REST) this.hats.add(index);
      if (Math.abs(value) < DEAD_ZONE / 2) this.centred.add(index);
    });
    const axis = (index: number): number =>
      this.centred.has(index) && !this.hats.has(index) ? axes[index] : 0;
    // Where the d-pad is among the axes, these buttons are the logo and the sticks.
    const hasDpadButtons = buttons.length > DPAD.right && axes.length < 8 && this.hats.size === 0;
    return [
      hasDpadButtons ? dpad : [0, 0],
      [axis(0), axis(1)],
      [axis(6), axis(7)],
      ...[...this.hats].map((index) => hatTilt(axes[index])),
    ];
  }
}
