import type { Direction } from './direction';
import type { Edges, Point, Tile, Warp } from './field';
import { OPEN_PIECE_TILES, SOLID_PIECE_TILES } from './pieces';
import type { ItemKind, Phase, Player, Scene } from './scene';
import type { Setup } from './setup';
import type { Team } from './snake';

/** A game as other programs see it. Fields may be added; none may change. */
export interface State {
  game: string;
  seed: number;
  step: number;
  phase: Phase | 'paused';
  level: number;
  score: number;
  lives: number | null;
  /** Negative: one step for each press. */
  stepMs: number;
  width: number;
  height: number;
  turned: boolean;
  edges: Edges;
  rows: string[];
  snakes: { team: Team; heading: Direction; cells: Point[]; seat?: number | null }[];
  /** With each snake's `seat`, only in a game for several. */
  players?: Player[];
  items: { kind: ItemKind; x: number; y: number; variant?: string }[];
  foodLeft: number | null;
  timer: number | null;
  warps: Warp[];
  /** These three only in a game that gives stars. `tiles` has what `rows` shows as a mere `#` or `.`. */
  par?: number | null;
  stars?: number;
  tiles?: { kind: Tile; x: number; y: number }[];
  /** Only in a room: this device's seats, and the last step that can no longer change. */
  room?: { seats: number[]; confirmedStep: number };
}

/** A copy that shares nothing with the game. */
export function stateOf(setup: Setup, scene: Scene): State {
  const { field, players, rating } = scene;
  return {
    game: setup.game,
    seed: setup.seed,
    step: scene.step,
    phase: scene.phase,
    level: scene.level,
    score: scene.score,
    lives: scene.lives,
    stepMs: Math.round(scene.stepMs * 1000) / (scene.isTurnBased ? -1000 : 1000),
    width: field.width,
    height: field.height,
    turned: false,
    edges: { ...field.edges },
    rows: field.rows(),
    snakes: scene.snakes.map((snake) => ({
      team: snake.team,
      heading: snake.heading,
      cells: snake.cells().map((cell) => field.point(cell)),
      ...(players && { seat: snake.seat }),
    })),
    ...(players && { players: players.map(({ control, score }) => ({ control, score })) }),
    items: scene.items.map(({ kind, cell, variant }) => ({
      kind,
      x: field.x(cell),
      y: field.y(cell),
      ...(variant && { variant }),
    })),
    foodLeft: scene.foodLeft,
    timer: scene.timer,
    warps: field.warps.map(({ from, size, to }) => ({ from: [...from], size, to: to && [...to] })),
    ...(rating && {
      par: rating.par,
      stars: rating.stars,
      tiles: field
        .cellsWith('gate', 'exit', ...OPEN_PIECE_TILES, ...SOLID_PIECE_TILES)
        .map((cell) => ({ kind: field.tile(cell), x: field.x(cell), y: field.y(cell) })),
    }),
  };
}
