import type { Direction } from '../engine/direction';
import type { GameEvent } from '../engine/events';
import type { Look } from '../engine/look';
import type { Scene } from '../engine/scene';
import type { Appearance } from '../storage/appearance';
import type { Camera } from './camera';
import type { Fit } from './fit';

/** Another game on the same field, recorded or live, whose player is drawn faintly. */
export interface Ghost {
  readonly id: number;
  readonly scene: Readonly<Scene>;
  /** How far through its own latest step it is. Left out, it keeps step with the frame. */
  readonly progress?: number;
}

export interface Frame {
  /** In ms. It stands still while the game is paused. */
  readonly time: number;
  readonly scene: Readonly<Scene>;
  /** How far through the latest step, 0 to 1. At 1 each head has arrived on its cell. */
  readonly progress: number;
  /** For each seat, the heading that its next queued turn will give. The face shows it at once. */
  readonly aims: readonly (Direction | null)[];
  /** For each seat, which of `SEAT_LOOKS` its snake has. Left out, it is the seat's own number. */
  readonly looks?: readonly number[];
  /** The seat whose snake wears this device's outfit. Left out, it is the first. */
  readonly ownSeat?: number;
  readonly ghosts?: readonly Ghost[];
}

/** The picture of a field. It has no clock and no loop: it draws when told to. */
export interface Stage {
  /** Another takes its place in the page if WebGL is lost for good. */
  readonly canvas: HTMLCanvasElement;
  /** True from the loss of the graphics context until the field can be drawn again. */
  readonly isLost: boolean;
  /** Sizes the canvas and readies the art. Draw again once it resolves; the latest call wins. */
  configure(look: Look, appearance: Appearance, fit: Fit): Promise<void>;
  /** Starts the effects for one step's events. `stepMs` is how long that step takes on screen. */
  react(events: readonly GameEvent[], time: number, stepMs: number): void;
  /** Returns true while an effect still needs frames. Without a camera it shows the whole field. */
  draw(frame: Frame, camera?: Camera): boolean;
  /** Releases the views and effects of the game before. */
  reset(): void;
  /** Tells when the picture is lost, and when it has to be drawn again. Returns its own clean-up. */
  subscribe(listener: () => void): () => void;
}
