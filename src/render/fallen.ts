import type { Scene } from '../engine/scene';
import { Snake, type SnakeInfo } from '../engine/snake';

/** Long enough for the recoil, and too short to be steered round. */
const LIE_MS = 420;

/** Snakes that left the scene as they died, and are shown a little longer. */
export class Fallen {
  private readonly deaths = new Map<Snake, { step: number; time: number }>();

  add(info: SnakeInfo, { snakes, step, field }: Readonly<Scene>, time: number): void {
    const snake = snakes.some(({ id }) => id === info.id) ? null : Snake.from(info, field);
    if (snake) this.deaths.set(snake, { step, time });
  }

  /** `show` returns false once the snake is out of sight. The death that ends a round lasts until the next. */
  update(scene: Readonly<Scene>, time: number, show: (snake: Snake, isOver: boolean) => boolean): void {
    for (const [snake, death] of this.deaths) {
      const isOver = scene.step !== death.step && time - death.time >= LIE_MS;
      if (scene.phase === 'ready' || !show(snake, isOver)) this.deaths.delete(snake);
    }
  }
}
