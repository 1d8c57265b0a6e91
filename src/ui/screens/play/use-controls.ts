import { useMemo } from 'preact/hooks';
import type { SteeringAction } from '../../../input/actions';
import { Chords } from '../../../input/chords';
import type { LiveLoop } from '../../../play/live-loop';
import { useInputContext } from '../../components/use-input-context';
import { type ControlTarget, controlsOf, fire, steer } from './control-target';
import { gamepadControls } from './gamepad-controls';
import { keyControls } from './key-controls';

/** How long a result waits for presses that were meant for the game. Several people's thumbs drum on for longer. */
const REACTION_MS = { alone: 400, match: 1000 };

/** Each of these is an input context of its own. A game that moves by presses is no different before the first. */
function viewOf(loop: LiveLoop): LiveLoop['phase'] | 'round-end' {
  if (loop.roundEnd) return 'round-end';
  return loop.countdown > 0 || (loop.isTurnBased && loop.phase === 'ready') ? 'playing' : loop.phase;
}

function reactionMsOf({ run, isTurnBased }: LiveLoop): number {
  if (run.seats > 1) return REACTION_MS.match;
  // Elsewhere the press that restarts does nothing in play, so it cannot come late.
  return isTurnBased || controlsOf(run).jump ? REACTION_MS.alone : 0;
}

/** Connects keys, swipes and gamepads to the game. Returns the function that the on-screen buttons steer by. */
export function useControls(target: ControlTarget): (action: SteeringAction) => void {
  const { loop, skip } = target;
  const chords = useMemo(() => new Chords(), []);
  const view = useMemo(() => loop.derive(() => viewOf(loop)), [loop]).value;
  useInputContext(
    {
      ...keyControls(target, chords),
      ...gamepadControls(target),
      takesHeldPresses: view === 'playing' && !loop.isTurnBased,
      reactionMs: target.mode() === 'finished' && !skip ? reactionMsOf(loop) : 0,
      diagonals: () => /ready|playing/.test(view) && Boolean(controlsOf(loop.run).diagonals),
      swipe(direction, again) {
        // Where every step counts against a par, one stroke is one step however long it is.
        if (!again || (loop.isTurnBased && !loop.run.canUndo)) steer(target, direction);
      },
      tap: () => fire(target),
    },
    skip ? 'skippable' : view,
  );
  return (action) => steer(target, action);
}
