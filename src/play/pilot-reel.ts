import type { Command } from '../engine/command';
import type { Setup } from '../engine/setup';
import { RemotePilot } from './remote-pilot';
import type { Reel } from './screening';

/** A couple of seconds at the fastest speed. */
const STEPS_AHEAD = 400;

/** The autopilot's commands, worked out a little ahead of the picture. */
export function pilotReel(setup: Setup): Reel & { stop(): void } {
  const pilot = new RemotePilot();
  const ahead: (Command | null)[] = [];
  let isBusy = false;
  let isOver = false;

  const topUp = async (): Promise<void> => {
    if (isBusy || isOver || ahead.length >= STEPS_AHEAD) return;
    isBusy = true;
    const { commands, phase } = await pilot.fly(STEPS_AHEAD);
    ahead.push(...commands);
    isOver = phase === 'over' || phase === 'won';
    isBusy = false;
  };

  pilot.begin(setup);
  void topUp();
  return {
    next() {
      void topUp();
      return ahead.length > 0 ? (ahead.shift() as Command | null) : isOver ? 'end' : 'wait';
    },
    stop: () => pilot.stop(),
  };
}
