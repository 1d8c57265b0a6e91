import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFinished, snakeOf } from '../../../engine/scene';
import type { GameLoop } from '../../../play/game-loop';
import type { Fit } from '../../../render/fit';
import { cameraFor, headOf } from '../../../render/follow';
import { clamp } from '../../../render/maths';
import type { Frame } from '../../../render/stage-api';
import { seatStyle } from '../../game-view/match/Face';

/** About the room that a short name takes, which is kept inside the picture. */
const NAME_PX = { width: 56, height: 18 } as const;

/** Without a name it is a ring. */
export interface HeadTag {
  readonly seat: number;
  readonly look: number;
  readonly name?: string;
  readonly isGhost?: boolean;
}

/** Where the tag's middle goes, if that head is in the picture. */
function placeOf(frame: Frame, fit: Fit, { seat, name, isGhost }: HeadTag): [x: number, y: number] | null {
  const { scene, progress = frame.progress } =
    (isGhost ? frame.ghosts?.find(({ id }) => id === seat) : frame) ?? {};
  const snakeSeat = isGhost ? 0 : seat;
  if (!scene || isFinished(scene) || !snakeOf(scene, snakeSeat)?.length) return null;
  const { left, top, cellSize } = cameraFor(frame, fit);
  const [column, row] = headOf({ scene, progress }, fit, snakeSeat);
  const [x, y] = [left + column * cellSize, top + row * cellSize];
  if (x < 0 || y < 0 || x > fit.width || y > fit.height) return null;
  if (!name) return [x, y];
  const lift = cellSize * 0.8 + NAME_PX.height / 2;
  return [
    clamp(x, NAME_PX.width / 2, fit.width - NAME_PX.width / 2),
    y < lift + NAME_PX.height / 2 ? y + lift : y - lift,
  ];
}

/** Labels that glide along over snakes' heads. */
export function HeadTags({
  loop,
  fit,
  tags,
}: {
  loop: GameLoop;
  fit: Fit;
  tags: readonly HeadTag[];
}): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const move = (): boolean => {
      const frame = loop.frame();
      const isMoving = loop.phase !== 'paused' && loop.phase !== 'ready';
      for (const [index, tag] of tags.entries()) {
        const { style } = (holder.current as HTMLElement).children[index] as HTMLElement;
        const place = isMoving && placeOf(frame, fit, tag);
        style.display = place ? '' : 'none';
        if (place) style.translate = `${place[0]}px ${place[1]}px`;
      }
      return false;
    };
    move();
    return loop.play(move);
  }, [loop, fit, JSON.stringify(tags)]);
  return (
    <div ref={holder} class="head-tags" style={{ '--cell': `${fit.cellSize}px` }} aria-hidden="true">
      {tags.map(({ seat, look, name }) => (
        <div key={seat} style={seatStyle(look)}>
          {name ? <bdi>{name}</bdi> : <i />}
        </div>
      ))}
    </div>
  );
}
