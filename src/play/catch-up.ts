import type { Playback } from '../engine/playback';

const SLICE_MS = 12;
const STEPS_PER_LOOK = 64;

/** Plays on to a step in slices, so that a long game never freezes the page. False if `isWanted` gave it up. */
export async function catchUp(
  playback: Playback,
  step: number,
  isWanted: () => boolean = () => true,
): Promise<boolean> {
  const { world } = playback.run;
  let sliceEnd = performance.now() + SLICE_MS;
  while (!playback.done && world.step < step) {
    playback.playTo(Math.min(step, world.step + STEPS_PER_LOOK));
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (!isWanted()) return false;
    sliceEnd = performance.now() + SLICE_MS;
  }
  return true;
}
