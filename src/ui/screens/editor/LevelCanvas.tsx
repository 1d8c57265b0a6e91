import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Level } from '../../../engine/level';
import type { Camera, Size } from '../../../render/camera';
import { EDGE_MARGIN } from '../../../render/fit';
import { levelFrame } from '../../../render/level-frame';
import { useLoaded } from '../../components/use-loaded';
import { loadStage } from '../../game-view/shared-stage';
import { levelAppearance, levelLook } from '../../game-view/thumbnail/level-look';

/** A zoom stretches the art that there is, which is drawn for the new size once the zoom has rested this long. */
const ZOOM_REST_MS = 150;

interface LevelCanvasProps {
  readonly level: Level;
  readonly viewport: Size;
  readonly camera: Camera;
}

/** The level on the game's own stage, seen through the camera. */
export function LevelCanvas({ level, viewport, camera }: LevelCanvasProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const stage = useLoaded(loadStage, []);
  const appearance = levelAppearance.value;
  const frame = useMemo(() => levelFrame(level), [level]);
  const { width, height } = viewport;
  const { cellSize, left, top } = camera;
  // Until then the stage still holds the screen before.
  const isConfigured = useRef(false);
  const draw = useRef(() => {});
  draw.current = () => isConfigured.current && stage?.draw(frame, camera);

  useEffect(() => {
    if (!stage || width === 0 || height === 0) return;
    const configure = async (): Promise<void> => {
      const fit = { turned: false, cellSize, margin: EDGE_MARGIN * cellSize, width, height };
      await stage.configure(levelLook, appearance, fit);
      if (!holder.current) return;
      if (!isConfigured.current) stage.reset();
      isConfigured.current = true;
      stage.canvas.removeAttribute('role');
      stage.canvas.removeAttribute('aria-label');
      holder.current.append(stage.canvas);
      draw.current();
    };
    const isZoom =
      isConfigured.current && stage.canvas.clientWidth === width && stage.canvas.clientHeight === height;
    const timer = setTimeout(configure, isZoom ? ZOOM_REST_MS : 0);
    return () => clearTimeout(timer);
  }, [stage, appearance, width, height, cellSize]);

  useLayoutEffect(() => {
    draw.current();
  }, [frame, cellSize, left, top]);

  useEffect(() => stage?.subscribe(() => draw.current()), [stage]);

  return <div ref={holder} />;
}
