import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Hint } from '../../../../games/journey/search/hint';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import { onScreen } from './describe';

export type ShownHint = Hint | { readonly outcome: 'thinking' } | null;

/** A hint stays until the position changes. One that says to undo counts down as the player does. */
export function useHint(session: PlaySession): { hint: ShownHint; askForHint(): void } {
  const [hint, setHint] = useState<ShownHint>(null);
  const worker = useRef<Worker | null>(null);
  const stop = (): void => {
    worker.current?.terminate();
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
    const search = new Worker(new URL('./hint-worker.ts', import.meta.url), { type: 'module' });
    const show = (found: Hint): void => {
      if (worker.current !== search) return;
      stop();
      if (found.outcome === 'move' || found.outcome === 'undo') session.loop.markHinted();
      setHint(found);
    };
    worker.current = search;
    search.onmessage = ({ data }: MessageEvent<Hint>) => show(data);
    search.onerror = (event) => {
      event.preventDefault();
      show({ outcome: 'gave-up' });
    };
    search.postMessage(session.run.save());
    setHint({ outcome: 'thinking' });
  };
  return { hint, askForHint };
}

export function hintText(hint: NonNullable<ShownHint>, turned: boolean): string {
  if (hint.outcome === 'move')
    return t('journey.hint.move', { way: onScreen(hint.move, turned), left: hint.left });
  if (hint.outcome === 'undo') return t('journey.hint.undo', { steps: hint.steps });
  return t(`journey.hint.${hint.outcome}`);
}
