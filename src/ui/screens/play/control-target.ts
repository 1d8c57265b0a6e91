import type { Controls, KeyAction } from '../../../engine/game';
import type { RecordedGame } from '../../../engine/recorded-game';
import { type SteeringAction, toCommand } from '../../../input/actions';
import type { Chord } from '../../../input/chords';
import { setFullScreen } from '../../../platform/screen';
import type { LiveLoop, Mode } from '../../../play/live-loop';
import type { PlaySession } from '../../../play/play-session';
import type { Fit } from '../../../render/fit';
import { type Settings, settings } from '../../../storage/settings';

/** What the controls act on. */
export interface ControlTarget {
  readonly loop: LiveLoop;
  /** Null until the field is drawn; nothing starts a game that cannot be seen. */
  readonly fit: Fit | null;
  mode(): Mode;
  again(): void;
  special(action: KeyAction): void;
  /** Set while something is showing that any input should end. */
  readonly skip: (() => void) | null;
}

export function controlsOf({ game, setup }: RecordedGame): Controls {
  return game.controls?.(setup.options) ?? {};
}

export function hasRelativeArrows(run: RecordedGame): boolean {
  return settings.value.relativeArrows[run.game.id] ?? controlsOf(run).relativeArrows ?? false;
}

export function steer(
  { loop, fit }: ControlTarget,
  action: SteeringAction,
  how: { seat?: number; chord?: Chord } = {},
): void {
  // Among several people, a swipe or a key that is nobody's steers no snake.
  if (!fit || (loop.seats.length > 1 && how.seat === undefined && action !== 'forward')) return;
  if (loop.phase === 'ready' && settings.value.fullScreen) setFullScreen(true);
  loop.command(toCommand(action, fit.turned), how);
}

/** Space, Enter, a tap, or the gamepad's first button. */
export function fire(target: ControlTarget): void {
  const { loop } = target;
  if (target.skip) target.skip();
  else if (target.mode() === 'finished') target.again();
  else if (loop.phase === 'paused') loop.resume();
  else if (loop.isHurrying) loop.skipRound();
  else steer(target, 'forward');
}

/** The player's settings, as far as this game follows them. */
export function controlSettings({ traits }: PlaySession): Settings {
  return traits.needsPad ? { ...settings.value, touchControls: 'pad' } : settings.value;
}
