import type { ComponentChildren } from 'preact';
import type { Message } from '../../../engine/message';
import type { SteeringAction } from '../../../input/actions';
import type { Launch } from '../../../play/launch';
import type { Mode } from '../../../play/live-loop';
import type { PlaySession } from '../../../play/play-session';
import type { BeginOptions } from '../../../play/save-slot';
import type { Fit } from '../../../render/fit';
import type { Figure } from '../../game-view/Hud';
import type { ControlTarget } from './control-target';
import type { Choose, DialogName } from './dialog-props';

/** Starts another game in the same slot. False if the player would rather keep the one under way. */
export type Begin = (launch: Launch, how?: BeginOptions) => Promise<boolean>;

/** What the live screen gives to each of its parts. */
export interface Live {
  readonly session: PlaySession;
  readonly begin: Begin;
  readonly target: ControlTarget;
  /** Null until the field is drawn. */
  readonly fit: Fit | null;
  steer(action: SteeringAction): void;
  openDialog(name: DialogName): void;
  startSlowMotion(): void;
}

/** What stands on the live screen. A feature that a game declares replaces some of these. */
export interface Parts {
  /** The words under the score. */
  readonly message: string;
  /** Shows a few words there for a moment, in their turn. */
  say(said: Message): void;
  /** What the score line adds to the game's own figures. */
  readonly figures: readonly Figure[];
  readonly scoreLine?: (corner: ComponentChildren) => ComponentChildren;
  /** Drawn over the field. */
  readonly overlay: ComponentChildren;
  /** What stands beside the field, by what the screen is doing. */
  readonly panels: Readonly<Partial<Record<Mode, ComponentChildren>>>;
  /** Shows on the other side of the field, on a wide screen. */
  readonly margin: ComponentChildren;
  readonly buttons: ComponentChildren;
  readonly announcer: ComponentChildren;
  readonly celebration: ComponentChildren;
  readonly dialog?: ComponentChildren;
  /** Begins a game with options that the player has picked. */
  readonly choose: Choose;
  /** What Space, Enter or a tap does on the result. */
  playOn(): void;
}

/** A hook. It is given the parts so far, and returns those that it changes. */
export type Feature = (live: Live, parts: Parts) => Partial<Parts>;
