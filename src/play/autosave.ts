import { isFinished } from '../engine/scene';
import { noteSave } from '../storage/pending-writes';
import { type Claim, discardSave } from '../storage/saves';
import type { PlaySession } from './play-session';

/** Half of the two seconds that a killed page may lose, which leaves the other half for the write. */
const SAVE_AFTER_MS = 1000;

export interface Autosave {
  /** Writes whatever has not been written yet. */
  flush(): void;
  stop(): void;
}

/** Saves a game from its first step on. */
export function autosave(session: PlaySession, claim: Pick<Claim, 'write'>): Autosave {
  const { loop } = session;
  const { world } = session.run;
  let isDirty = false;
  let isWriting = false;
  let savedScore = 0;
  let wasHinted = world.rating?.hinted;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** A point is written at once. Points that come faster than the disk takes them share the next write. */
  const saveNewPoints = (): void => {
    if (!isWriting && world.score !== savedScore) flush();
  };
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    if (isFinished(world) || !isDirty) return;
    [isDirty, isWriting, savedScore] = [false, true, world.score];
    const save = session.toSave();
    if (loop.phase === 'paused' || world.isTurnBased) noteSave(save);
    // With every step undone, there is no game to come back to.
    void (session.isWorthSaving ? claim.write(save) : discardSave(save)).then(() => {
      isWriting = false;
      saveNewPoints();
    });
  };
  const unsubscribe = loop.subscribe(({ type }) => {
    const hasChanged = type === 'step' || wasHinted !== world.rating?.hinted;
    wasHinted = world.rating?.hinted;
    isDirty ||= hasChanged;
    const standsStill = loop.phase === 'paused' || world.phase === 'ready' || world.isTurnBased;
    if (standsStill || world.step === 1) flush();
    else if (hasChanged) timer ??= setTimeout(flush, SAVE_AFTER_MS);
    saveNewPoints();
  });
  return {
    flush,
    stop() {
      unsubscribe();
      clearTimeout(timer);
      isDirty = false;
    },
  };
}
