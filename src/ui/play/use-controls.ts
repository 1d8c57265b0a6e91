import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isDiagonal } from '../../engine/direction';
import type { Controls, KeyAction } from '../../engine/game';
import type { Run } from '../../engine/run';
import { asRelative, isDirection, type SteeringAction, toCommand } from '../../input/actions';
import { Chords } from '../../input/chords';
import { takeGamepad } from '../../input/gamepad';
import { actionsOf } from '../../input/key-map';
import { isModifier, watchKeyboard } from '../../input/keyboard';
import { together } from '../../input/listen';
import { watchSwipes } from '../../input/swipe';
import { setFullScreen } from '../../play/device';
import { CHORD_MS, type Chord, type Session } from '../../play/session';
import type { Fit } from '../../render/fit';
import { settings } from '../../storage/settings';
import { audio } from '../field/use-show';

/** What the screen is showing, which decides what a key does. The countdown counts as `playing`. */
export type Stance = 'title' | 'playing' | 'paused' | 'finished';

interface Wiring {
  readonly session: Session;
  /** Null until the field is drawn; nothing starts a game that cannot be seen. */
  readonly fit: Fit | null;
  stance(): Stance;
  again(): void;
  special(action: KeyAction): void;
  /** Set while something is showing that any input should end. */
  readonly skip: (() => void) | null;
}

export function controlsOf({ game, setup }: Run): Controls {
  return game.controls?.(setup.options) ?? {};
}

export function hasRelativeArrows(run: Run): boolean {
  return settings.get().relativeArrows[run.game.id] ?? controlsOf(run).relativeArrows ?? false;
}

function steer({ session, fit }: Wiring, action: SteeringAction, chord?: Chord): void {
  if (!fit) return;
  if (session.phase === 'ready' && settings.get().fullScreen) setFullScreen(true);
  session.command(toCommand(action, fit.turned), chord);
}

/** Space, Enter, a tap, or the gamepad's first button. */
function fire(wiring: Wiring): void {
  const { session } = wiring;
  if (wiring.skip) wiring.skip();
  else if (wiring.stance() === 'finished') wiring.again();
  else if (session.phase === 'paused') session.resume();
  else steer(wiring, 'forward');
}

function pressKey(wiring: Wiring, chords: Chords, code: string, time: number): boolean {
  const { session } = wiring;
  const stance = wiring.stance();
  const [action] = actionsOf(code, settings.get().keys);
  const special = stance === 'finished' ? undefined : session.run.game.keys?.[stance]?.[code];
  // Alt may be the start of a shortcut, so it acts only when it is released alone.
  if (isModifier(code) && (special ? special === 'title' : !action)) return false;

  if (wiring.skip) wiring.skip();
  else if (special && (!action || action === 'pause')) wiring.special(special);
  else if (stance === 'paused') session.resume();
  else if (action === 'mute') settings.update({ muted: !settings.get().muted });
  else if (!action || (stance === 'finished' && action !== 'forward')) return false;
  else if (action === 'pause') wiring.special('pause');
  else if (action === 'forward') {
    const jumps =
      code === 'Space' &&
      session.phase === 'playing' &&
      controlsOf(session.run).jump &&
      !session.movesByPress;
    if (jumps) steer(wiring, 'jump');
    else fire(wiring);
  } else if (hasRelativeArrows(session.run)) steer(wiring, asRelative(action));
  else if (isDirection(action) && controlsOf(session.run).diagonals) {
    const { direction, chord } = chords.press(code, action, time);
    steer(wiring, direction, chord);
  } else steer(wiring, action);
  return true;
}

function tapModifier(wiring: Wiring, code: string): boolean {
  const stance = wiring.stance();
  const special = stance === 'playing' && wiring.session.run.game.keys?.playing?.[code];
  if (special) wiring.special(special);
  else if (stance === 'paused') wiring.session.resume();
  return Boolean(special) || stance === 'paused';
}

function wireGamepad(current: () => Wiring): () => void {
  const isSteering = (): boolean => {
    const { session, stance } = current();
    const inPanel = document.activeElement?.closest('.panel, dialog');
    return (
      stance() === 'playing' ||
      (session.phase === 'ready' && !inPanel && !document.querySelector('dialog[open]'))
    );
  };
  const diagonals = (): boolean => isSteering() && Boolean(controlsOf(current().session.run).diagonals);
  return takeGamepad({
    diagonals,
    direction(direction, afterMs) {
      audio.wake();
      if (!isSteering()) return false;
      const completes = isDiagonal(direction) && afterMs <= CHORD_MS;
      steer(current(), direction, completes ? 'completes' : diagonals() ? 'opens' : undefined);
      return true;
    },
    button(button) {
      audio.wake();
      const wiring = current();
      const { session } = wiring;
      if (wiring.skip) wiring.skip();
      else if (button === 'start' && !document.querySelector('dialog[open]')) {
        if (wiring.stance() === 'playing') wiring.special('pause');
        else fire(wiring);
      } else if (!isSteering()) return false;
      else if (button === 'left-shoulder') steer(wiring, 'turn-left');
      else if (button === 'right-shoulder') steer(wiring, 'turn-right');
      else if (button === 'confirm')
        steer(wiring, controlsOf(session.run).jump && !session.movesByPress ? 'jump' : 'forward');
      else if (wiring.stance() === 'playing')
        button === 'extra' ? steer(wiring, 'jump') : wiring.special('pause');
      else if (button === 'extra') document.querySelector<HTMLElement>('.panel button')?.focus();
      else return false;
      return true;
    },
    unplugged: () => current().stance() === 'playing' && current().special('pause'),
  });
}

/** Connects keys, swipes and gamepads to the match. Returns the function that the on-screen buttons steer by. */
export function useControls(
  surface: RefObject<HTMLElement | null>,
  wiring: Wiring,
): (action: SteeringAction) => void {
  const latest = useRef(wiring);
  latest.current = wiring;

  useLayoutEffect(() => {
    const chords = new Chords();
    return together(
      watchKeyboard({
        press: (code, time) => pressKey(latest.current, chords, code, time),
        release: (code) => chords.release(code),
        releaseAll: () => chords.releaseAll(),
        tapModifier: (code) => tapModifier(latest.current, code),
      }),
      watchSwipes(surface.current as HTMLElement, {
        diagonals: () => Boolean(controlsOf(latest.current.session.run).diagonals),
        swipe: (direction, again) =>
          (!again || latest.current.session.movesByPress) && steer(latest.current, direction),
        tap: () => fire(latest.current),
      }),
      wireGamepad(() => latest.current),
    );
  }, []);

  return (action) => steer(latest.current, action);
}
