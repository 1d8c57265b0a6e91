import { isDiagonal } from '../../../engine/direction';
import { SHOULDER_TURNS } from '../../../input/actions';
import { CHORD_MS } from '../../../input/chords';
import type { InputContext } from '../../../input/contexts';
import type { ButtonName, GamepadInput } from '../../../input/gamepad-reader';
import { audio } from '../../game-view/use-loop';
import { type ControlTarget, controlsOf, fire, steer } from './control-target';

function isSteering({ loop, mode }: ControlTarget): boolean {
  return mode() === 'playing' || (loop.phase === 'ready' && !document.activeElement?.closest('.panel'));
}

function pressButton(target: ControlTarget, button: ButtonName): boolean {
  const { loop } = target;
  const isPlaying = target.mode() === 'playing';
  const turn = SHOULDER_TURNS[button];
  if (target.skip) target.skip();
  else if (isPlaying && (button === 'start' || button === 'cancel')) target.special('pause');
  else if (button === 'start') fire(target);
  else if (!isSteering(target) || button === 'cancel') return false;
  else if (turn) steer(target, turn);
  else if (button === 'confirm' && loop.isHurrying) loop.skipRound();
  else if (button === 'confirm')
    steer(target, controlsOf(loop.run).jump && !loop.isTurnBased ? 'jump' : 'forward');
  else if (isPlaying) steer(target, 'jump');
  else document.querySelector<HTMLElement>('.panel button')?.focus();
  return true;
}

function press(target: ControlTarget, input: GamepadInput): boolean {
  audio.wake();
  if ('button' in input) return pressButton(target, input.button);
  if (!isSteering(target)) return false;
  const completes = isDiagonal(input.direction) && input.afterMs <= CHORD_MS;
  const opens = controlsOf(target.loop.run).diagonals;
  steer(target, input.direction, { chord: completes ? 'completes' : opens ? 'opens' : undefined });
  return true;
}

export function gamepadControls(target: ControlTarget): InputContext {
  return {
    gamepad: (input) => press(target, input),
    unplugged() {
      if (target.mode() === 'playing') target.special('pause');
      return true;
    },
  };
}
