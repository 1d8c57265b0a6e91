import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { look } from '../../../games/classic/look';
import { t } from '../../../i18n/translate';
import { together } from '../../../platform/listen';
import { createFrameLoop } from '../../../play/frame-loop';
import type { Outfit } from '../../../storage/appearance';
import { appearance } from '../../components/appearance';
import { useLoaded } from '../../components/use-loaded';
import { loadStage } from '../../game-view/shared-stage';
import { LAP_STEP_MS, Lap } from './lap';

/** The real renderer's snake in that outfit. It runs one lap after each change, and then rests. */
export function OutfitPreview({ outfit }: { outfit: Outfit }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const stage = useLoaded(loadStage, []);
  const [width, setWidth] = useState(0);
  const run = useMemo(() => ({ lap: new Lap(), time: 0, sinceStep: LAP_STEP_MS }), []);
  const usual = appearance.value;

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.ceil(contentRect.width)));
    observer.observe(holder.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!stage || width === 0) return;
    const { lap } = run;
    const frames = createFrameLoop((elapsedMs) => {
      run.time += elapsedMs;
      run.sinceStep = Math.min(run.sinceStep + elapsedMs, LAP_STEP_MS * (lap.isRunning ? 1.9 : 1));
      if (lap.isRunning && run.sinceStep >= LAP_STEP_MS) {
        run.sinceStep -= LAP_STEP_MS;
        stage.react(lap.step(), run.time, LAP_STEP_MS);
      }
      const progress = run.sinceStep / LAP_STEP_MS;
      const isBusy = stage.draw({ time: run.time, scene: lap.scene, progress, aims: [] });
      return isBusy || lap.isRunning || progress < 1;
    });
    let isWanted = true;
    const theme = usual.theme === 'mono' ? 'mono' : 'garden';
    // Half a cell of lawn all round, which is too narrow a band for the edges to be drawn in.
    const cellSize = width / (lap.scene.field.width + 1);
    const height = Math.ceil(cellSize * (lap.scene.field.height + 1));
    const fit = { turned: false, cellSize, margin: cellSize / 2, width, height };
    void stage.configure(look, { ...usual, theme, outfit }, fit).then(() => {
      if (!isWanted) return;
      stage.reset();
      stage.canvas.setAttribute('role', 'img');
      stage.canvas.setAttribute('aria-label', t('wardrobe.preview'));
      holder.current?.replaceChildren(stage.canvas);
      if (!usual.reducedMotion) lap.start();
      frames.wake();
    });
    return together(frames.stop, stage.subscribe(frames.wake), () => {
      isWanted = false;
    });
  }, [stage, width, usual, JSON.stringify(outfit)]);

  return <div ref={holder} class="outfit-preview" />;
}
