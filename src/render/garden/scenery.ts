import type { Cell, Field, Tile } from '../../engine/field';
import type { Scene } from '../../engine/scene';
import { ACROSS, DOWN, type Post } from '../board';
import { clamp, EIGHTH, NEVER, noise, pop } from '../maths';
import type { Easel } from '../painter';
import { middleOf, numberWarps } from '../warps';
import { WARP_COLOURS } from './designs';

const SPROUT_MS = 380;
const GATE_MS = 260;
/** In cells. */
const SHYNESS = 2.2;

interface Prop {
  readonly cell: Cell;
  readonly tile: Tile;
  readonly x: number;
  readonly y: number;
  readonly bornAt: number;
  /** When a snake was last coming in by it. */
  usedAt: number;
}

interface Whirl {
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** A snake's head, as the flowers see it. */
export interface Passer {
  readonly x: number;
  readonly y: number;
}

function drawFlower(easel: Easel, x: number, y: number, size: number, passer: Passer): void {
  const { under, sprites, idle } = easel;
  const own = noise(x * 8 + y * 811);
  const beat = idle * (0.0034 + own * 0.0014) + own * 40;
  let lean = Math.sin(beat) * 0.24;
  let shrink = Math.cos(beat * 2) * 0.025;
  const dx = x - passer.x;
  const dy = y - passer.y;
  if (idle !== 0 && dx * dx + dy * dy < SHYNESS * SHYNESS) {
    const fright = 1 - Math.sqrt(dx * dx + dy * dy) / SHYNESS;
    lean += clamp(dx * 1.5, -1, 1) * fright * 0.75;
    shrink += clamp(dy * 1.5, -1, 1) * fright * 0.36;
  }
  under.put(sprites['flower-stem'], x + lean * 0.1 * size, y, size, lean * 0.3);
  under.put(sprites['flower-head'], x + lean * 0.32 * size, y + shrink * size, size, lean);
}

/** Whatever stands on the field or along its edges and is not painted into the ground. */
export class Scenery {
  /** The player's gate is the last in reading order. */
  homeGate: Cell | null = null;
  private field: Field | null = null;
  private props: Prop[] = [];
  private posts: Post[] = [];
  private whirls: Whirl[] = [];

  survey({ board, time, appearance }: Easel): void {
    const { field } = board;
    const before = new Map(field === this.field ? this.props.map((prop) => [prop.cell, prop]) : []);
    const bornNow = field === this.field && !appearance.reducedMotion ? time : NEVER;
    this.field = field;
    this.props = board.standing().map((cell) => {
      const [tile, old] = [field.tile(cell), before.get(cell)];
      const bornAt = old?.tile === tile ? old.bornAt : bornNow;
      return { cell, tile, x: board.x(cell), y: board.y(cell), bornAt, usedAt: old?.usedAt ?? NEVER };
    });
    const doors = this.props.filter(({ tile }) => tile === 'gate' || tile === 'exit');
    this.homeGate = doors.length > 0 ? Math.max(...doors.map(({ cell }) => cell)) : null;
    this.posts = [...board.posts(), ...board.deadlyCorners()].sort((one, other) => one.y - other.y);
    this.whirls = [...numberWarps(field)].map(([warp, number]) => {
      const [x, y] = middleOf(board, warp);
      return { picture: `warp-${number % WARP_COLOURS.length}`, x, y, size: warp.size + 0.2 };
    });
  }

  reset(): void {
    this.field = null;
  }

  draw(easel: Easel, scene: Readonly<Scene>, passer: Passer): void {
    const { under, sprites, idle, time, tiny, look } = easel;
    for (const { picture, x, y, size } of this.whirls)
      under.put(sprites[picture], x, y, size, idle * -0.0016);
    for (const { x, y, kind } of this.posts) {
      if (kind !== 'deadly') continue;
      if (look.border === 'flowers') drawFlower(easel, x, y + 0.04, 1.04, passer);
      else if (look.border === 'reeds')
        under.put(sprites['edge-reeds'], x, y, 1.15, 0.13 * Math.sin(idle * 0.002 + x * 0.7 + y * 0.9));
    }
    for (const prop of this.props) {
      const { tile, x, y } = prop;
      const age = (time - prop.bornAt) / SPROUT_MS;
      if (age < 1) easel.busy = true;
      const size = pop(0.1 + age);
      if (tile === 'flower') drawFlower(easel, x, y, size * (1.22 + tiny * 0.2), passer);
      else if (tile === 'gate' || (tile === 'exit' && isHatchlingHomeward(scene)))
        drawGate(easel, prop, scene);
      else if (tile === 'exit') drawExit(easel, prop, size);
      else under.put(sprites[tile], x, y, size * (1.06 + tiny * 0.2));
    }
  }

  /** The dark tunnels of the wrapping edges, above the snakes, which slide in beneath them. */
  drawTunnels({ over, sprites, board, idle }: Easel): void {
    for (let outward = 0; outward < 8; outward += 2) {
      if (board.edge(outward) !== 'wrap' || !board.hasBand) continue;
      const x = board.columns / 2 + ACROSS[outward] * (board.columns / 2 + 1);
      const y = board.rows / 2 + DOWN[outward] * (board.rows / 2 + 1);
      // The picture's edges are soft, so it is stretched far past the corners and hardly at all across.
      const length = (outward % 4 === 0 ? board.columns : board.rows) * 1.5;
      over.put(sprites.tunnel, x, y, 2, (outward + 2) * EIGHTH, 1, length / 2);
    }
    for (const { x, y, kind, outward } of this.posts) {
      if (kind !== 'wrap') continue;
      const drift = 0.07 * Math.sin(idle * 0.003 + (x + y) * 0.6);
      over.put(
        sprites['edge-wrap'],
        x + ACROSS[outward] * drift,
        y + DOWN[outward] * drift,
        0.8,
        outward * EIGHTH,
        0.85,
      );
    }
  }
}

/** Then an exit is only its way home, and must not beckon the player. */
export function isHatchlingHomeward({ snakes }: Readonly<Scene>): boolean {
  return snakes.some((snake) => snake.mood === 'hatchling');
}

/** It stands open while a snake comes in by it, and swings shut behind the tail. */
function drawGate(easel: Easel, prop: Prop, { snakes }: Readonly<Scene>): void {
  const { under, sprites, board, time } = easel;
  const { x, y } = prop;
  for (const snake of snakes)
    if (prop.tile === 'exit' || (snake.entering && board.field.distance(snake.tail, prop.cell) <= 1))
      prop.usedAt = time;
  const shut = clamp((time - prop.usedAt - GATE_MS) / GATE_MS);
  if (shut < 1 && prop.usedAt !== time) easel.busy = true;
  const outward = board.outward(prop.cell);
  under.put(
    sprites.burrow,
    x + ACROSS[outward] * 0.16,
    y + DOWN[outward] * 0.16,
    1.3,
    (outward + 4) * EIGHTH,
  );
  if (shut > 0) under.put(sprites.gate, x - (1 - shut) * 0.55, y, 1.2 * shut, 0, 1, 1 / shut);
}

function drawExit({ under, sprites, board, idle, tiny }: Easel, { cell, x, y }: Prop, size: number): void {
  const outward = board.outward(cell);
  const zoom = size * (1.3 + tiny * 0.7);
  const inward = (zoom - 1.4) / 2;
  under.put(sprites.glow, x, y, zoom * 3.2);
  under.put(sprites.exit, x - ACROSS[outward] * inward, y - DOWN[outward] * inward, zoom, outward * EIGHTH);
  for (let arrow = 0; arrow < 2; arrow++) {
    const share = (idle / 1400 + arrow / 2 + 0.25) % 1;
    const distance = zoom * (2.2 - share * 1.4);
    under.put(
      sprites['edge-wrap'],
      x - ACROSS[outward] * distance,
      y - DOWN[outward] * distance,
      zoom * 0.9,
      outward * EIGHTH,
      Math.sin(share * Math.PI),
    );
  }
}
