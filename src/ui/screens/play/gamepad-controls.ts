import { isDiagonal } from '../../../engine/direction';
import { CHORD_MS } from '../../../input/chords';
import { watchGamepads } from '../../../input/gamepad';
import { audio } from '../../game-view/use-loop';
import { type ControlTarget, controlsOf, fire, steer } from './control-target';

export function controlByGamepad(current: () => ControlTarget): () => void {
  const isSteering = (): boolean => {
    const { loop, mode } = current();
    const inPanel = document.activeElement?.closest('.panel, dialog');
    return (
      mode() === 'playing' || (loop.phase === 'ready' && !inPanel && !document.querySelector('dialog[open]'))
    );
  };
  const diagonals = (): boolean => isSteering() && Boolean(controlsOf(current().loop.run).diagonals);
  return watchGamepads({
    diagonals,
    direction(direction, pad, afterMs) {
      audio.wake();
      if (current().seats?.pad(current(), pad, { direction, afterMs })) return true;
      if (!isSteering()) return false;
      const completes = isDiagonal(direction) && afterMs <= CHORD_MS;
      steer(current(), direction, { chord: completes ? 'completes' : diagonals() ? 'opens' : undefined });
      return true;
    },
    button(button, pad) {
      audio.wake();
      const target = current();
      const { loop } = target;
      if (target.seats?.pad(target, pad, { button })) return true;
      if (target.skip) target.skip();
      else if (button === 'start' && !document.querySelector('dialog[open]')) {
        if (target.mode() === 'playing') target.special('pause');
        else fire(target);
      } else if (!isSteering()) return false;
      else if (button === 'left-shoulder') steer(target, 'turn-left');
      else if (button === 'right-shoulder') steer(target, 'turn-right');
      else if (button === 'confirm' && loop.isHurrying) loop.skipRound();
      else if (button === 'confirm')
        steer(target, controlsOf(loop.run).jump && !loop.isTurnBased ? 'jump' : 'forward');
      else if (target.mode() === 'playing')
        button === 'extra' ? steer(target, 'jump') : target.special('pause');
      else if (button === 'extra') document.querySelector<HTMLElement>('.panel button')?.focus();
      else return false;
      return true;
    },
    unplugged(pad) {
      const target = current();
      if (!target.seats?.unplugged(target, pad) && target.mode() === 'playing') target.special('pause');
    },
  });
}
