// The autopilot thinks here, off the page's thread, so it can never stall a frame.
import type { Command } from '../engine/command';
import type { RoundOutcome } from '../engine/events';
import { Run } from '../engine/run';
import { isFinished, type Phase, sceneOf } from '../engine/scene';
import type { Setup } from '../engine/setup';
import { loadGame } from '../games';

/** A stretch of the autopilot's game, and how things stood after it. It stops short at the end of a round. */
export interface Leg {
  readonly commands: readonly (Command | null)[];
  readonly outcome: RoundOutcome | null;
  readonly phase: Phase;
  readonly step: number;
  readonly score: number;
  readonly foodLeft: number | null;
  readonly length: number;
}

export type PilotRequest = { readonly setup: Setup } | { readonly steps: number };

/** A slow stretch is sent as it is after this long, so that whoever waits for it has something to show. */
const LEG_MS = 100;

async function takeOff(setup: Setup): Promise<(steps: number) => Leg> {
  const game = await loadGame(setup.game);
  const run = new Run(game, setup);
  const pilot = await game.loadPilot(setup.options);
  const { world } = run;
  return (steps) => {
    const commands: (Command | null)[] = [];
    const endsAt = performance.now() + LEG_MS;
    let outcome: RoundOutcome | null = null;
    do {
      const command = pilot(sceneOf(world));
      commands.push(command);
      for (const event of run.step(command)) if (event.type === 'round-end') outcome = event.outcome;
    } while (commands.length < steps && !outcome && !isFinished(world) && performance.now() < endsAt);
    const { phase, step, score, foodLeft } = world;
    return { commands, outcome, phase, step, score, foodLeft, length: world.snakes[0]?.length ?? 0 };
  };
}

let flight: ReturnType<typeof takeOff> | undefined;

addEventListener('message', ({ data }: MessageEvent<PilotRequest>) => {
  if ('setup' in data) flight = takeOff(data.setup);
  else flight?.then((fly) => postMessage(fly(data.steps))).catch(reportError);
});
