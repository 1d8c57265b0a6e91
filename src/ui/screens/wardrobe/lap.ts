import type { StraightDirection } from '../../../engine/direction';
import type { GameEvent } from '../../../engine/events';
import { Field } from '../../../engine/field';
import type { Item, Scene } from '../../../engine/scene';
import { Snake } from '../../../engine/snake';

export const LAP_STEP_MS = 150;
const LEGS = { down: 1, left: 5, up: 3, right: 5 };
/** It ends facing down, where its face and its hat are upright. */
const WAYS = [...Object.entries(LEGS), ['down', 2] as const].flatMap(([way, steps]) =>
  Array<StraightDirection>(steps).fill(way as StraightDirection),
);

/** A snake that goes once round a small lawn and eats on the way. */
export class Lap {
  readonly scene: Scene;
  private readonly snake: Snake;
  private stepsLeft = 0;

  constructor() {
    const field = new Field(8, 4);
    const cells = [field.cell(6, 2), field.cell(6, 1), ...[6, 5, 4, 3, 2, 1].map((x) => field.cell(x, 0))];
    this.snake = new Snake(1, 'player', field, cells, 'down');
    this.snake.seat = 0;
    const counters = { step: 0, level: 1, score: 0, lives: 1, foodLeft: null, timer: null };
    const things = { field, players: null, snakes: [this.snake], items: [], effects: [] };
    this.scene = { phase: 'playing', stepMs: LAP_STEP_MS, ...counters, ...things };
    this.grow(3, 3);
  }

  get isRunning(): boolean {
    return this.stepsLeft > 0;
  }

  start(): void {
    this.stepsLeft ||= WAYS.length;
  }

  step(): GameEvent[] {
    const { scene, snake } = this;
    snake.heading = WAYS[WAYS.length - this.stepsLeft--];
    snake.advance(scene.field.adjacent(snake.head, snake.heading), ++scene.step);
    const [item] = scene.items;
    if (item.cell !== snake.head) return [];
    if (scene.field.y(item.cell) === 3) this.grow(5, 0);
    else this.grow(3, 3);
    return [{ type: 'eat', step: scene.step, item, snake: snake.info(), points: 0 }];
  }

  private grow(x: number, y: number): void {
    const { field, step } = this.scene;
    const cell = field.cell(x, y);
    const still = { from: cell, movedAt: -1, dueAt: null, heading: null };
    const item: Item = { id: step, kind: 'apple', variant: '', bornAt: step, cell, ...still };
    this.scene.items = [item];
  }
}
