import type { Sprite, Texture } from 'pixi.js';
import type { Direction } from '../../engine/direction';
import type { Cell, Tile } from '../../engine/field';
import type { Item } from '../../engine/scene';
import type { Snake } from '../../engine/snake';
import { ACROSS, DOWN } from '../board';
import { lockAt, pictureOf, timeLeft } from '../item-state';
import { clamp, EIGHTH } from '../maths';
import type { Style } from '../style';
import { tilePicture } from '../tile-picture';
import { place, type SpriteList, View, type ViewContext } from '../view';

const PIXEL = 1 / 8;
const DANCE_MS = 450;
const DIGIT_WIDTH = 0.5;
const ENEMY = ['enemy-head', 'enemy-body', 'enemy-tail'];
const EDIBLE = ['edible-head', 'edible-body', 'edible-tail'];

export const isRetro = ({ appearance }: Style): boolean => appearance.theme === 'retro';

/** Pixels turn only by quarters, and characters not at all. */
export function angleOf(style: Style, eighths: number): number {
  return isRetro(style) ? (eighths & 6) * EIGHTH : 0;
}

export class TileView extends View {
  private readonly sprite: Sprite;

  constructor(
    context: ViewContext,
    private readonly cell: Cell,
    private readonly tile: Tile,
  ) {
    super(context);
    const { board, layers } = context;
    this.sprite = this.addSprite(layers.tiles, tilePicture(board, cell));
    place(
      this.sprite,
      board.x(cell),
      board.y(cell),
      1,
      tile === 'exit' ? angleOf(context, board.outward(cell)) : 0,
    );
  }

  update(): void {
    if (this.tile !== 'flower') return;
    const { idle, textures } = this.context;
    this.sprite.texture =
      (idle / DANCE_MS + this.cell * 0.37) & 1 ? textures['flower-step'] : textures.flower;
  }
}

/** An item, with a bar beneath it while its time runs out. */
export class ItemView extends View {
  private readonly sprite: Sprite;
  private readonly bar: Sprite;

  constructor(context: ViewContext, item: Item) {
    super(context);
    this.sprite = this.addSprite(context.layers.items, pictureOf(item));
    this.bar = this.addSprite(context.layers.items, 'bar');
  }

  update(item: Item, step: number): void {
    const { context, bar } = this;
    const x = context.board.x(item.cell);
    const y = context.board.y(item.cell);
    place(this.sprite, x, y, isRetro(context) ? 1 : 1 + context.tiny * 0.5);
    // A cell has room for one picture, and it is the lock that kills.
    this.sprite.visible = !lockAt(context.board.field, item.cell);
    const width = Math.ceil((timeLeft(item, step) ?? 0) / PIXEL) * PIXEL;
    bar.visible = width > 0;
    if (width > 0) place(bar, x - 0.5 + width / 2, y + 0.5 + PIXEL * 1.5, width, 0, PIXEL / width);
  }
}

/** A sprite for each section, the head last. */
export class SnakeView extends View {
  private readonly links: SpriteList;
  private readonly sections: SpriteList;

  constructor(
    context: ViewContext,
    snake: Snake,
    private readonly isGhost: boolean,
  ) {
    super(context);
    const container = this.addContainer(
      context.layers.bodies,
      isGhost ? -1 : Number(snake.team === 'player'),
    );
    this.links = this.addSpriteList(container);
    this.sections = this.addSpriteList(container);
  }

  update(snake: Snake, aim: Direction | null, seatLook: number | null = null): void {
    const { context } = this;
    const { board, textures } = context;
    const isJoined =
      seatLook === null && isRetro(context) && snake.team === 'player' && context.look.creature === 'snake';
    const links = this.links.resize(isJoined ? Math.max(0, snake.length - 1) : 0, textures.link);
    const sections = this.sections.resize(snake.length, textures.body);
    this.sections.alpha = this.isGhost ? 0.3 : snake.mood === 'ghost' ? 0.55 : 1;
    this.links.alpha = this.sections.alpha;
    for (let index = 0; index < snake.length; index++) {
      const x = board.x(snake.at(index));
      const y = board.y(snake.at(index));
      const way = board.eighths(index === 0 ? (aim ?? snake.heading) : snake.headingAt(index - 1));
      const angle = seatLook !== null && index > 0 ? 0 : angleOf(context, way);
      const section = sections[snake.length - 1 - index];
      section.texture =
        seatLook === null ? this.pictureAt(snake, index) : this.seatPictureAt(snake, index, seatLook);
      place(section, x, y, index === 0 && !isRetro(context) ? 1.1 + context.tiny * 0.4 : 1, angle);
      if (isJoined && index > 0) place(links[index - 1], x + ACROSS[way] / 2, y + DOWN[way] / 2, 1, angle);
    }
  }

  private seatPictureAt(snake: Snake, index: number, seatLook: number): Texture {
    const { mood, team } = snake;
    const head = mood === 'dead' ? 'head-dead' : team === 'enemy' ? 'enemy-head' : 'head';
    return this.context.textures[`seat-${seatLook}-${index === 0 ? head : 'body'}`];
  }

  private pictureAt(snake: Snake, index: number): Texture {
    const { textures, look } = this.context;
    const isTail = index === snake.length - 1 && !snake.entering;
    if (snake.team === 'enemy')
      return textures[(snake.mood === 'edible' ? EDIBLE : ENEMY)[index === 0 ? 0 : isTail ? 2 : 1]];
    if (index === 0)
      return snake.mood === 'dead' || snake.mood === 'dazed' ? textures['head-dead'] : textures.head;
    if (look.creature === 'caterpillar') return textures.segment;
    return isTail ? textures.tail : textures.body;
  }
}

/** The points that were just scored, beside their cell. */
export class ScoreView extends View {
  constructor(context: ViewContext, points: number, cell: Cell) {
    super(context);
    const { board, layers } = context;
    const digits = ['plus', ...String(points)];
    const width = digits.length * DIGIT_WIDTH;
    const left = clamp(board.x(cell) - width / 2, 0, board.columns - width) + DIGIT_WIDTH / 2;
    const y = board.y(cell) + (board.y(cell) < 2 ? 1 : -1);
    for (const [index, digit] of digits.entries())
      place(
        this.addSprite(layers.air, `digit-${digit}`),
        left + index * DIGIT_WIDTH,
        y,
        isRetro(context) ? 1 : 0.65,
      );
  }
}
