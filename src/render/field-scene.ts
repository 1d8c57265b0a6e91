import 'pixi.js/mesh';
import { Container } from 'pixi.js';
import { Field } from '../engine/field';
import { Board, layoutOf } from './board';
import { NightView } from './night-view';
import type { Frame } from './stage-api';
import type { Style } from './style';
import type { Step, ThemeViews } from './theme';
import { FIELD_THEMES } from './themes';
import { LAYERS, type Layers, type Textures, type ViewContext, ViewMap } from './view';

/** A replay that is wound forward takes many steps without a frame; only the latest get their effects. */
const MOST_WAITING_STEPS = 8;
const SORTED_LAYERS: readonly string[] = ['tiles', 'bodies', 'tunnels', 'heads'];

/** The scene graph of one game above its ground: a container for each layer, filled by the theme's views. */
export class FieldScene {
  readonly container = new Container({ label: 'field' });
  private readonly context: ViewContext;
  private readonly views: ThemeViews;
  private readonly waiting: Step[] = [];
  private readonly night = new ViewMap<Board, NightView>();

  constructor(style: Style, textures: Textures, hasMeshes: boolean) {
    const layers = Object.fromEntries(
      LAYERS.map((label) => [
        label,
        this.container.addChild(new Container({ label, sortableChildren: SORTED_LAYERS.includes(label) })),
      ]),
    ) as Layers;
    const board = new Board(new Field(1, 1), style.turned, style.margin > 0.5);
    const frame = { board, time: 0, idle: 0, isFirstFrame: true, busy: false };
    this.context = { ...style, layers, textures, hasMeshes, ...frame };
    this.views = FIELD_THEMES[style.appearance.theme].createViews(this.context);
  }

  /** The field of the latest frame. */
  get board(): Board {
    return this.context.board;
  }

  react(step: Step): void {
    // Where its events happen on the screen is only known with the next frame's field.
    if (this.waiting.push(step) > MOST_WAITING_STEPS) this.waiting.shift();
  }

  /** Returns true while an effect still needs frames. */
  update(frame: Frame): boolean {
    const { context, views } = this;
    context.time = frame.time;
    context.idle = context.appearance.reducedMotion ? 0 : frame.time;
    context.busy = false;
    this.followField(frame.scene);
    for (const step of this.waiting) for (const event of step.events) views.react(event, step, frame);
    this.waiting.length = 0;
    views.update(frame);
    if (frame.scene.lightRadius)
      this.night.keep(context.board, () => new NightView(context)).update(frame.scene);
    this.night.sweep();
    context.isFirstFrame = false;
    return context.busy;
  }

  destroy(): void {
    this.container.destroy({ children: true });
  }

  private followField({ field, phase }: Frame['scene']): void {
    const { context } = this;
    const isNewLayout = field !== context.board.field && layoutOf(field) !== context.board.layout;
    if (isNewLayout) context.board = new Board(field, context.turned, context.board.hasBand);
    if (context.board.follow(field)) this.views.updateField(isNewLayout || phase === 'ready');
  }
}
