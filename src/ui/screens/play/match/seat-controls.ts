import { SHOULDER_TURNS, type SteeringAction } from '../../../../input/actions';
import type { InputContext } from '../../../../input/contexts';
import { findKey } from '../../../../input/key-sets';
import { type InputDevice, join, leave, seatOfDevice, unplug } from '../../../../play/line-up';
import { settings } from '../../../../storage/settings';
import { audio } from '../../../game-view/use-loop';
import { type ControlTarget, steer } from '../control-target';
import type { MatchState } from './match-state';

/** Takes a press to its seat, and seats whoever has none. False leaves it to the controls that every game has. */
export function pressFor(
  match: MatchState,
  target: ControlTarget,
  device: InputDevice,
  action: SteeringAction | null,
): boolean {
  const mode = target.mode();
  const before = match.lineUp.value;
  const inLobby = mode === 'title' && !match.isGiven.value;
  const isOpen = inLobby || (match.isGiven.value && mode !== 'paused' && target.loop.run.world.step === 0);
  // Alone, every device is one's own.
  if (before.length === 1 && !isOpen) return false;

  const lineUp = join(before, device, inLobby ? 'lobby' : isOpen ? 'given' : 'closed');
  if (lineUp !== before) match.seat(lineUp);
  const seat = seatOfDevice(lineUp, device);
  if (seat < 0) return mode === 'playing' || mode === 'title';
  const isNew = seatOfDevice(before, device) < 0;
  const waitsForOthers =
    isNew && lineUp.length > 1 && mode !== 'playing' && (device.kind === 'pad' || !isOpen);
  if (inLobby || lineUp.length > before.length || waitsForOthers) match.answer(seat, action);
  else if (lineUp.length === 1 || mode === 'paused' || mode === 'finished' || !action) return false;
  else steer(target, action, { seat: match.firstSeat + seat });
  return true;
}

export function seatControls(match: MatchState, target: ControlTarget): InputContext {
  const seatOfPad = (index: number): number => seatOfDevice(match.lineUp.value, { kind: 'pad', index });
  return {
    key(code) {
      const key = findKey(code, settings.value.keySets);
      return key !== null && pressFor(match, target, { kind: 'keys', index: key.set }, key.action);
    },

    gamepad(input, index) {
      audio.wake();
      const seat = seatOfPad(index);
      const button = 'button' in input ? input.button : null;
      const mode = target.mode();
      if (button === 'start' && (seat >= 0 || mode === 'playing')) return false;
      if (mode === 'title' && button === 'cancel') {
        if (seat >= 0) match.seat(leave(match.lineUp.value, seat));
        return seat >= 0;
      }
      if (mode === 'title' && seat >= 0 && !match.isGiven.value && !(button && SHOULDER_TURNS[button])) {
        if (document.activeElement?.closest('.panel')) return false;
        // A second press of the button that joined must not start the match without the others.
        if (button) document.querySelector<HTMLElement>('.panel .primary')?.focus();
      }
      const action = 'direction' in input ? input.direction : (SHOULDER_TURNS[input.button] ?? null);
      return pressFor(match, target, { kind: 'pad', index }, action);
    },

    unplugged(index) {
      const lineUp = match.lineUp.value;
      const seat = seatOfPad(index);
      const leaves = target.mode() === 'title' && !match.isGiven.value;
      if (seat >= 0) match.seat(leaves || lineUp.length === 1 ? leave(lineUp, seat) : unplug(lineUp, index));
      return seat < 0 && lineUp.length > 1;
    },
  };
}
