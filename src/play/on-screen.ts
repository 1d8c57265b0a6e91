import type { State } from '../engine/state';

declare global {
  interface Window {
    readonly snakeGarden: { state(): State | null };
  }
}

let read: (() => State) | null = null;

export function exposeState(): void {
  Object.defineProperty(window, 'snakeGarden', { value: Object.freeze({ state: () => read?.() ?? null }) });
}

/** Makes this the game that `window.snakeGarden.state()` reports. Returns its own clean-up. */
export function putOnScreen(state: () => State): () => void {
  read = state;
  return () => {
    if (read === state) read = null;
  };
}
