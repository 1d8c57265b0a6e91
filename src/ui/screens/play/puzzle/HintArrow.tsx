import type { JSX } from 'preact';
import { type Direction, VECTORS } from '../../../../engine/direction';
import { playerOf, type Scene } from '../../../../engine/scene';
import type { Fit } from '../../../../render/fit';
import { cameraFor, spotOf } from '../../../../render/follow';
import { Icon } from '../../../components/Icon';

/** It stands between the head and the cell to move to, so that what is in that cell still shows. */
export function HintArrow({ scene, move, fit }: { scene: Scene; move: Direction; fit: Fit }): JSX.Element {
  const [x, y] = spotOf(scene.field, playerOf(scene).head, fit, cameraFor({ scene, progress: 1 }, fit));
  const { dx, dy, eighths } = VECTORS[move];
  const middle = (head: number, way: number): string => `${head + way * 0.75 * fit.cellSize}px`;
  return (
    <div
      class="hint-arrow"
      style={{
        left: middle(x, dx),
        top: middle(y, dy),
        width: `${Math.max(24, fit.cellSize * 0.7)}px`,
        rotate: `${eighths * 45}deg`,
      }}
    >
      <Icon path="M12 19V5M6 11l6-6 6 6" />
    </div>
  );
}
