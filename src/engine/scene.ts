import type { Direction } from './direction';
import type { Cell, Field } from './field';
import type { Snake } from './snake';

export type Phase = 'ready' | 'playing' | 'over' | 'won';

export type ItemKind =
  | 'apple'
  | 'clover'
  | 'mushroom'
  | 'frog'
  | 'bug'
  | 'egg'
  | 'plum'
  | 'butterfly'
  | 'power-up'
  | 'key'
  | 'crate'
  | 'toadstool'
  | 'nut'
  | 'pinwheel';

export interface Item {
  readonly id: number;
  readonly kind: ItemKind;
  /** Which egg, key, power-up or pair of portals it is; '' for the kinds that have one form. */
  readonly variant: string;
  /** The step in which it appeared. */
  readonly bornAt: number;
  cell: Cell;
  /** Where it stood before its last move, and the step of that move. */
  from: Cell;
  movedAt: number;
  /** The step in which it will leave, hatch or fade, if the player can see that coming. */
  dueAt: number | null;
  heading: Direction | null;
}

/** A timed power in force, counted in steps. */
export interface Effect {
  readonly name: string;
  /** Whose it is, in a game for several. */
  readonly seat?: number;
  readonly total: number;
  left: number;
}

/** Who sits in a seat of a game for several. */
export interface Player {
  readonly control: 'person' | 'computer';
  score: number;
}

/** How a run measures up, in a game that gives stars. */
export interface Rating {
  /** Null in a level of the player's own that has none. */
  readonly par: number | null;
  /** 0 until the game is won. */
  stars: number;
  hinted: boolean;
}

/** Everything that the screen shows of a game, and so all that the renderer and the autopilot are given. */
export interface Scene {
  phase: Phase;
  step: number;
  level: number;
  score: number;
  /** Null where they are endless. */
  lives: number | null;
  stepMs: number;
  /** One step for each press. */
  isTurnBased?: boolean;
  foodLeft: number | null;
  timer: number | null;
  field: Field;
  /** One for each seat. Null in a game for one, whose only seat is 0. */
  players: Player[] | null;
  /** The seats' snakes first, in their order. */
  snakes: Snake[];
  items: Item[];
  effects: Effect[];
  rating?: Rating;
  /** In the dark: how many cells round a head are lit. Items are lit too. */
  lightRadius?: number;
}

/** The snake that a seat steers, unless it is out. */
export function snakeOf({ snakes }: Pick<Scene, 'snakes'>, seat: number): Snake | undefined {
  for (const snake of snakes) if (snake.seat === seat) return snake;
  return undefined;
}

/** The player's snake in a game for one, which always has it. */
export function playerOf(scene: Pick<Scene, 'snakes'>): Snake {
  return snakeOf(scene, 0) as Snake;
}

export function isFinished(scene: Scene): boolean {
  return scene.phase === 'over' || scene.phase === 'won';
}

/** Just the visible part of a world. It shares the field, snakes and items with it. */
export function sceneOf(world: Scene): Scene {
  return {
    phase: world.phase,
    step: world.step,
    level: world.level,
    score: world.score,
    lives: world.lives,
    stepMs: world.stepMs,
    isTurnBased: world.isTurnBased,
    foodLeft: world.foodLeft,
    timer: world.timer,
    field: world.field,
    players: world.players,
    snakes: world.snakes,
    items: world.items,
    effects: world.effects,
    rating: world.rating,
    lightRadius: world.lightRadius,
  };
}
