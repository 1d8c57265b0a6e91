import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Hint } from '../../../../games/journey/search/hint';
import { t } from '../../../../i18n/translate';
import { isLoadError } from '../../../../platform/load-error';
import type { PlaySession } from '../../../../play/play-session';
import { startSearchWorker } from '../../../../play/remote-search';

export type ShownHint = Hint | { readonly outcome: 'thinking' } | { readonly outcome: 'offline' } | null;

/** A hint stays until the position changes. One that says to undo counts down as the player does. */
export function useHint(session: PlaySession): { hint: ShownHint; askForHint(): void } {
  const [hint, setHint] = useState<ShownHint>(null);
  const worker = useRef<{ stop(): void } | null>(null);
  const stop = (): void => {
    worker.current?.stop();
    worker.current = null;
  };

  useLayoutEffect(() => {
    const { world } = session.run;
    let { step } = world;
    setHint(null);
    const unsubscribe = session.loop.subscribe(() => {
      if (world.step === step) return;
      const hasUndone = world.step < step;
      step = world.step;
      stop();
      setHint((old) =>
        hasUndone && old?.outcome === 'undo' && old.steps > 1 ? { ...old, steps: old.steps - 1 } : null,
      );
    });
    return () => {
      unsubscribe();
      stop();
    };
  }, [session]);

  const askForHint = (): void => {
    if (worker.current) return;
    const search = startSearchWorker();
    const show = (found: Hint): void => {
      if (worker.current !== search) return;
      stop();
      if (found.outcome === 'move' || found.outcome === 'undo') session.loop.markHinted();
      setHint(found);
    };
    worker.current = search;
    search
      .call((api) => api.hint(session.run.save()))
      .then(show, (error) => {
        stop();
        setHint({ outcome: isLoadError(error) ? 'offline' : 'gave-up' });
      });
    setHint({ outcome: 'thinking' });
  };
  return { hint, askForHint };
}

export function hintText(hint: NonNullable<ShownHint>): string {
  if (hint.outcome === 'move') return t('journey.hint.move', { way: hint.move, left: hint.left });
  if (hint.outcome === 'undo') return t('journey.hint.undo', { steps: hint.steps });
  if (hint.outcome === 'offline') return t('app.needsConnection');
  return t(`journey.hint.${hint.outcome}`);
}
