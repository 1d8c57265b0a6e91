import type { Setup } from '../engine/setup';
import { connect } from '../platform/worker';
import type { CommandBatch, PilotApi } from './pilot-worker';

/** The autopilot, playing in a worker of its own. */
export class RemotePilot {
  private readonly worker = connect<PilotApi>(
    new Worker(new URL('./pilot-worker.ts', import.meta.url), { type: 'module' }),
  );
  readonly stop = this.worker.stop;

  begin(setup: Setup): void {
    // Whatever goes wrong, `play` says so.
    this.worker.call((pilot) => pilot.begin(setup)).catch(() => undefined);
  }

  /** Plays on for at most that many steps. */
  play(steps: number): Promise<CommandBatch> {
    return this.worker.call((pilot) => pilot.play(steps));
  }
}
