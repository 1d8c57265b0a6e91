export interface FrameLoop {
  /** Asks for at least one more frame. */
  wake(): void;
  stop(): void;
}

/** Calls `onFrame` for as long as it returns true, then sleeps. The time asleep is not counted as elapsed. */
export function createFrameLoop(onFrame: (elapsedMs: number) => boolean): FrameLoop {
  let request = 0;
  let previous: number | null = null;
  let stopped = false;

  const wake = (): void => {
    if (request === 0 && !stopped) request = requestAnimationFrame(frame);
  };
  const frame = (now: number): void => {
    request = 0;
    const elapsedMs = now - (previous ?? now);
    previous = now;
    if (onFrame(elapsedMs)) wake();
    else if (request === 0) previous = null;
  };
  return {
    wake,
    stop() {
      stopped = true;
      cancelAnimationFrame(request);
    },
  };
}
