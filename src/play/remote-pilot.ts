import type { Setup } from '../engine/setup';
import type { Leg, PilotRequest } from './pilot-worker';

export type { Leg };

/** The autopilot, playing in a worker of its own. Ask for one leg at a time. */
export class RemotePilot {
  private readonly worker = new Worker(new URL('./pilot-worker.ts', import.meta.url), { type: 'module' });

  begin(setup: Setup): void {
    this.send({ setup });
  }

  /** Plays on for at most that many steps. It never settles once the pilot is stopped. */
  fly(steps: number): Promise<Leg> {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }: MessageEvent<Leg>) => resolve(data);
      this.worker.onerror = ({ message }) =>
        reject(new Error(`The autopilot failed: ${message ?? 'it did not load.'}`));
      this.send({ steps });
    });
  }

  stop(): void {
    this.worker.terminate();
  }

  private send(request: PilotRequest): void {
    this.worker.postMessage(request);
  }
}
