import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../engine/field';
import { snakeOf } from '../../engine/scene';
import type { GameLoop } from '../../play/game-loop';
import { visibleArea } from '../../render/camera';
import type { Fit } from '../../render/fit';
import { cameraFor, middleOf, sizeAsDrawn } from '../../render/follow';
import { arrowsOf, goalsOf } from './arrows';
import { mapSize, placeMap } from './map-place';
import './guides.css';

interface GuidesProps {
  readonly loop: GameLoop;
  readonly fit: Fit;
}

function SmallMap({ loop: { scene, phase }, fit }: GuidesProps): JSX.Element | null {
  const { field } = scene;
  const { width, height } = sizeAsDrawn(field, fit);
  const size = mapSize(scene, fit);
  const scale = size.width / width;
  const dots = (cells: readonly number[]): string =>
    cells.map((cell) => `M${middleOf(field, cell, fit).join(' ')}h0`).join('');
  const walls = useMemo(
    () => dots(Array.from({ length: field.size }, (_, cell) => cell).filter((cell) => field.isSolid(cell))),
    [field, field.revision, fit],
  );
  const plums = scene.items.filter(({ kind }) => kind === 'plum').map(({ cell }) => cell);
  const camera = cameraFor({ scene, progress: 1 }, fit);
  const seen = visibleArea(camera, fit);
  const head = snakeOf(scene, 0)?.head ?? 0;
  const place = useRef<Point | null>(null);
  place.current = placeMap(scene, fit, { last: place.current, isStill: phase !== 'playing' });
  if (!place.current) return null;
  const [left, top] = place.current;
  return (
    <svg
      class="small-map"
      style={{ left: `${left}px`, top: `${top}px` }}
      {...size}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      {/* The map does not show what the dark hides. */}
      {scene.lightRadius === undefined && <path class="map-walls" d={walls} />}
      <path class="map-snakes" d={dots(scene.snakes.flatMap((snake) => snake.cells()))} />
      <path class="map-hazards" d={dots(plums)} stroke-width={4 / scale} />
      <path class="map-goals" d={dots(goalsOf(scene))} stroke-width={5 / scale} />
      <path class="map-snakes" d={dots([head])} stroke-width={5 / scale} />
      <path class="map-seen" d={`M${seen.left} ${seen.top}H${seen.right}V${seen.bottom}H${seen.left}z`} />
    </svg>
  );
}

/** What the close view leaves out: a map of the whole field, and arrows to the food. */
export function Guides({ loop, fit }: GuidesProps): JSX.Element {
  void loop.update.value;
  return (
    <div class="guides" style={{ '--step': `${loop.stepMs}ms` }}>
      <SmallMap loop={loop} fit={fit} />
      {arrowsOf(loop.scene, fit).map(({ cell, x, y, angle }) => (
        <svg
          key={cell}
          class="food-arrow"
          viewBox="-16 -16 32 32"
          style={{ translate: `${x}px ${y}px`, rotate: `${angle}rad` }}
          aria-hidden="true"
        >
          <path d="M14 0L-10-11-4 0-10 11z" />
        </svg>
      ))}
    </div>
  );
}
