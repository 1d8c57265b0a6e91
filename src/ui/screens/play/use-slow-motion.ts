import { useLayoutEffect, useState } from 'preact/hooks';
import type { PlaySession } from '../../../play/play-session';
import { type PlaybackLoop, playbackLoopOf } from '../../../play/playback-loop';

const LAST_MS = 2500;
const SLOW_SPEED = 0.35;
/** How long the crash stays on screen before the panel returns. */
const AFTER_MS = 1200;

/** The finished game's last seconds again, slowly. */
export function useSlowMotion(session: PlaySession): {
  loop: PlaybackLoop | null;
  start(): void;
  stop(): void;
} {
  const [loop, setLoop] = useState<PlaybackLoop | null>(null);
  const stop = (): void => setLoop(null);

  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stopFollowing = loop?.subscribe(() => {
      if (loop.ended) timer ??= setTimeout(stop, AFTER_MS);
    });
    return () => {
      clearTimeout(timer);
      stopFollowing?.();
    };
  }, [loop]);

  const start = (): void => {
    const { run } = session;
    const recording = run.save();
    const loop = playbackLoopOf(
      run.game,
      recording,
      recording.steps - Math.ceil(LAST_MS / session.loop.stepMs),
    );
    loop.speed = SLOW_SPEED;
    loop.mayTurn = session.loop.mayTurn;
    setLoop(loop);
  };
  return { loop, start, stop };
}
