import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Playback } from '../../../engine/playback';
import { catchUp } from '../../../play/catch-up';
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
  const latest = useRef(session);
  latest.current = session;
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

  const start = async (): Promise<void> => {
    const { run } = session;
    const playback = new Playback(run.game, run.save());
    await catchUp(playback, { to: run.world.step - Math.ceil(LAST_MS / session.loop.stepMs) });
    if (latest.current !== session) return;
    const loop = playbackLoopOf(playback);
    loop.speed = SLOW_SPEED;
    loop.mayTurn = session.loop.mayTurn;
    setLoop(loop);
  };
  return { loop, start, stop };
}
