import { listen } from '../platform/listen';
import { activeContexts, allContexts, beginPress, wantsDiagonals } from './contexts';
import { DuplicateGamepads } from './duplicate-gamepads';
import { type GamepadInput, GamepadReader, isGamepad } from './gamepad-reader';

const POLL_MS = 8;

/** A host may forbid gamepads, and then there are none. */
function connectedGamepads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter(isGamepad);
  } catch {
    return [];
  }
}

/** Gamepads send no events for their buttons, so they are polled while one is plugged in. `toMenus` gets what no context uses. */
export function watchGamepads(toMenus: (input: GamepadInput) => void): () => void {
  const readers = new Map<number, GamepadReader>();
  const used = new Set<number>();
  /** For each gamepad, the press with which its stick left the middle. */
  const tilts = new Map<number, () => boolean>();
  let poller: ReturnType<typeof setInterval> | undefined;

  const duplicates = new DuplicateGamepads((input, index) => {
    used.add(index);
    const isCurrent = ('direction' in input && input.isRolled && tilts.get(index)) || beginPress();
    if ('direction' in input) tilts.set(index, isCurrent);
    if (isCurrent() && !activeContexts().some((context) => context.gamepad?.(input, index))) toMenus(input);
  });

  function forget(index: number): void {
    readers.get(index)?.releaseAll();
    readers.delete(index);
    duplicates.forget(index);
    if (used.delete(index)) allContexts().some((context) => context.unplugged?.(index));
  }

  function poll(): void {
    const now = Date.now();
    const pads = connectedGamepads();
    for (const index of readers.keys()) if (!pads.some((pad) => pad.index === index)) forget(index);
    // A new listing may have missed the start of a press, which then proves nothing about it.
    const known = [...readers.values()];
    for (const pad of pads) if (!readers.has(pad.index)) readers.set(pad.index, new GamepadReader(pad));
    for (const pad of pads.sort((a, b) => Number(!a.mapping) - Number(!b.mapping))) {
      const reader = readers.get(pad.index) as GamepadReader;
      for (const input of reader.read(pad, wantsDiagonals(), now))
        duplicates.add(
          reader,
          input,
          now,
          known.includes(reader) ? known.filter((other) => other !== reader) : [],
        );
    }
    duplicates.settle(now);
    if (pads.length === 0) {
      clearInterval(poller);
      poller = undefined;
    }
  }

  const start = (): void => {
    poller ??= setInterval(poll, POLL_MS);
  };
  start();
  return listen(window, { gamepadconnected: start, gamepaddisconnected: poll });
}
