import type { Direction } from './direction';
import { type Cue, type EventDetails, type GameEvent, itemInfo, type RoundOutcome } from './events';
import type { Cell, Field } from './field';
import type { Message } from './message';
import type { Options } from './options';
import { Random } from './random';
import { type Item, type ItemKind, playerOf, type Scene, sceneOf } from './scene';
import type { Setup } from './setup';
import { Snake, type Team } from './snake';

/** A game in progress: the scene, and what the player cannot see. `own` is whatever else its rules keep. */
export interface World<O extends Options = Options, Own = unknown> extends Scene {
  readonly setup: Setup<O>;
  readonly options: O;
  readonly random: Random;
  readonly own: Own;
  /** What the latest step did. */
  events: GameEvent[];
  /** The last scene of the round that the latest step ended, if it did. */
  endedRound: Scene | null;
  /** One sentence on how the game, or the latest life, ended. */
  ending: Message | null;
  nextId: number;
  /** The cells that a meal adds, which decide what pockets can have food. Null under old rules, which put it in any. */
  foodGrowth: number | null;
}

/** A ready world with one life and nothing on its field. */
export function createWorld<O extends Options, Own>(
  setup: Setup<O>,
  field: Field,
  stepMs: number,
  own: Own,
): World<O, Own> {
  return {
    phase: 'ready',
    step: 0,
    level: setup.level,
    score: 0,
    lives: 1,
    stepMs,
    foodLeft: null,
    timer: null,
    field,
    players: null,
    snakes: [],
    items: [],
    effects: [],
    setup,
    options: setup.options,
    random: new Random(setup.seed),
    own,
    events: [],
    endedRound: null,
    ending: null,
    nextId: 1,
    foodGrowth: 1,
  };
}

export function addSnake(world: World, team: Team, cells: readonly Cell[], heading: Direction): Snake {
  const snake = new Snake(world.nextId++, team, world.field, cells, heading);
  world.snakes.push(snake);
  return snake;
}

/** Adds the snake that a seat steers. */
export function addPlayer(
  world: World,
  cells: readonly Cell[],
  heading: Direction,
  seat = 0,
  team: Team = 'player',
): Snake {
  return Object.assign(addSnake(world, team, cells, heading), { seat });
}

export function addItem(world: World, kind: ItemKind, cell: Cell, variant = ''): Item {
  const item: Item = {
    id: world.nextId++,
    kind,
    variant,
    bornAt: world.step,
    cell,
    from: cell,
    movedAt: -1,
    dueAt: null,
    heading: null,
  };
  world.items.push(item);
  return item;
}

export function itemAt({ items }: Scene, cell: Cell): Item | undefined {
  for (let at = 0; at < items.length; at++) if (items[at].cell === cell) return items[at];
  return undefined;
}

export function moveItem(world: World, item: Item, cell: Cell): void {
  item.from = item.cell;
  item.cell = cell;
  item.movedAt = world.step;
}

export function removeItem(world: World, item: Item): void {
  world.items.splice(world.items.indexOf(item), 1);
}

export function report(world: World, details: EventDetails): void {
  world.events.push(Object.assign(details, { step: world.step }));
}

export function awardMedal(world: World, id: string, seats: readonly number[] = [0]): void {
  report(world, { type: 'medal', id, seats });
}

export function eatItem(world: World, item: Item, snake: Snake | null, points: number): void {
  removeItem(world, item);
  world.score += points;
  report(world, { type: 'eat', item: itemInfo(item), snake: snake?.info() ?? null, points });
}

export function dismissItem(world: World, item: Item): void {
  removeItem(world, item);
  report(world, { type: 'leave', item: itemInfo(item) });
}

export function cue(world: World, type: Cue, cell: Cell): void {
  report(world, { type, cell });
}

export function say(world: World, message: Message): void {
  report(world, { type: 'say', message });
}

/** Ends a round. The rules then lay out the next one, on a `field` that this round did not use if they change its tiles. */
export function endRound(world: World, outcome: RoundOutcome): void {
  report(world, { type: 'round-end', outcome, level: world.level });
  world.endedRound = sceneOf(world);
  world.snakes = [];
  world.items = [];
  world.effects = [];
  world.phase = 'ready';
}

/** Kills the player's snake. Returns true if a life is left, and then the rules lay out a new round. */
export function loseLife(world: World, cause: Message): boolean {
  const snake = playerOf(world);
  snake.mood = 'dead';
  world.ending = cause;
  report(world, { type: 'crash', snake: snake.info(), cause });
  if (world.lives === 1) world.phase = 'over';
  else endRound(world, 'life-lost');
  if (world.lives !== null) world.lives--;
  return world.phase !== 'over';
}

export function endGame(world: World, phase: 'over' | 'won', ending: Message): void {
  world.phase = phase;
  world.ending = ending;
}
