// The autopilot thinks here, off the page's thread, so it can never stall a frame.
import { expose } from 'comlink';
import type { Commands } from '../engine/command';
import type { RoundOutcome } from '../engine/events';
import { RecordedGame } from '../engine/recorded-game';
import { isFinished, type Phase, sceneOf, snakeOf } from '../engine/scene';
import type { Setup } from '../engine/setup';
import { loadGame } from '../games';

/** A stretch of the autopilot's game, and how things stood after it. It stops short at the end of a round. */
export interface CommandBatch {
  readonly commands: readonly Commands[];
  readonly outcome: RoundOutcome | null;
  readonly phase: Phase;
  readonly step: number;
  readonly score: number;
  readonly foodLeft: number | null;
  readonly length: number;
}

/** A slow stretch is sent as it is after this long, so that whoever waits for it has something to show. */
const BATCH_MS = 100;

async function startPilot(setup: Setup): Promise<(steps: number) => CommandBatch> {
  const game = await loadGame(setup.game);
  const run = new RecordedGame(game, setup);
  const pilots = Array.from({ length: run.people }, (_, seat) => game.createPilot(setup.options, seat));
  const { world } = run;
  return (steps) => {
    const commands: Commands[] = [];
    const endsAt = performance.now() + BATCH_MS;
    let outcome: RoundOutcome | null = null;
    do {
      const chosen = pilots.map((pilot) => pilot(sceneOf(world)));
      commands.push(chosen);
      for (const event of run.step(...chosen)) if (event.type === 'round-end') outcome = event.outcome;
    } while (commands.length < steps && !outcome && !isFinished(world) && performance.now() < endsAt);
    const { phase, step, score, foodLeft } = world;
    return { commands, outcome, phase, step, score, foodLeft, length: snakeOf(world, 0)?.length ?? 0 };
  };
}

let started: ReturnType<typeof startPilot>;

const api = {
  begin(setup: Setup): void {
    started = startPilot(setup);
  },
  play: async (steps: number): Promise<CommandBatch> => (await started)(steps),
};
export type PilotApi = typeof api;
expose(api);
