import { asRelative, isDirection } from '../../../input/actions';
import type { Chords } from '../../../input/chords';
import type { InputContext } from '../../../input/contexts';
import { actionsOf } from '../../../input/key-map';
import { isModifier } from '../../../input/keyboard';
import { settings, updateSettings } from '../../../storage/settings';
import { type ControlTarget, controlsOf, fire, hasRelativeArrows, steer } from './control-target';

function pressKey(target: ControlTarget, chords: Chords, code: string, time: number): boolean {
  const { loop } = target;
  const mode = target.mode();
  const [action] = actionsOf(code, settings.value.keys);
  const special = mode === 'finished' ? undefined : loop.run.game.keys?.[mode]?.[code];
  // Alt may be the start of a shortcut, so it acts only when it is released alone.
  if (isModifier(code) && (special ? special === 'title' : !action)) return false;

  if (target.skip) target.skip();
  else if (special && (!action || action === 'pause')) target.special(special);
  else if (mode === 'paused') loop.resume();
  else if (action === 'mute') updateSettings({ muted: !settings.value.muted });
  else if (!action || (mode === 'finished' && action !== 'forward')) return false;
  else if (action === 'pause') target.special('pause');
  else if (action === 'forward') {
    const jumps =
      code === 'Space' && loop.phase === 'playing' && controlsOf(loop.run).jump && !loop.isTurnBased;
    if (jumps) steer(target, 'jump');
    else fire(target);
  } else if (hasRelativeArrows(loop.run)) steer(target, asRelative(action));
  else if (isDirection(action) && controlsOf(loop.run).diagonals) {
    const { direction, chord } = chords.press(code, action, time);
    steer(target, direction, { chord });
  } else steer(target, action);
  return true;
}

function tapModifier(target: ControlTarget, code: string): boolean {
  const mode = target.mode();
  const special = mode === 'playing' && target.loop.run.game.keys?.playing?.[code];
  if (special) target.special(special);
  else if (mode === 'paused') target.loop.resume();
  return Boolean(special) || mode === 'paused';
}

export function keyControls(target: ControlTarget, chords: Chords): InputContext {
  return {
    key: (code, time) => pressKey(target, chords, code, time),
    keyUp: (code) => chords.release(code),
    modifierTap: (code) => tapModifier(target, code),
  };
}
