import type { GameEvent } from '../engine/events';
import type { Playback } from '../engine/playback';
import { nextTask } from '../platform/next-task';

const SLICE_MS = 12;
const STEPS_PER_LOOK = 16;

export interface CatchUp {
  /** The end, if left out. */
  readonly to?: number;
  onStep?(events: readonly GameEvent[]): void;
  /** Hears the share that is done, after each slice. Returning false gives up. */
  onProgress?(share: number): boolean;
}

/** Plays on to a step in slices, so that a long game never freezes the page. False if it was given up. */
export async function catchUp(
  playback: Playback,
  { to = playback.recording.steps, onStep, onProgress }: CatchUp = {},
): Promise<boolean> {
  const { world } = playback.run;
  const began = performance.now();
  let sliceEnd = began + SLICE_MS;
  for (let steps = 1; !playback.done && world.step < to; steps++) {
    const events = playback.step();
    onStep?.(events);
    if (steps % STEPS_PER_LOOK > 0 || performance.now() < sliceEnd) continue;
    await nextTask();
    if (onProgress?.(world.step / to) === false) return false;
    sliceEnd = performance.now() + SLICE_MS;
  }
  // The screen that follows is built in a task of its own.
  if (performance.now() > began + SLICE_MS) await nextTask();
  return true;
}
