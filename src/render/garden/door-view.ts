import type { Sprite } from 'pixi.js';
import type { Scene } from '../../engine/scene';
import { ACROSS, DOWN } from '../board';
import { clamp, EIGHTH, NEVER } from '../maths';
import { isOnRim } from '../tile-picture';
import { place, View, type ViewContext } from '../view';
import { growth, isHatchlingHomeward } from './tile-views';
import type { SceneryView, TileSite } from './view-kinds';

const GATE_MS = 260;

/** A gate stands open while a snake comes in by it, and swings shut behind the tail. An exit glows and points the way. */
export class DoorView extends View implements SceneryView {
  private readonly outward: number;
  private readonly isOnRim: boolean;
  private readonly burrow: Sprite;
  private readonly gate: Sprite;
  private readonly exit: Sprite[];
  private usedAt = NEVER;

  constructor(
    context: ViewContext,
    private readonly site: TileSite,
  ) {
    super(context);
    const add = (picture: string): Sprite => this.addSprite(context.layers.tiles, picture, site.y);
    const outward = context.board.outward(site.cell);
    this.outward = outward;
    this.burrow = add('burrow');
    place(
      this.burrow,
      site.x + ACROSS[outward] * 0.16,
      site.y + DOWN[outward] * 0.16,
      1.3,
      (outward + 4) * EIGHTH,
    );
    this.gate = add('gate');
    this.isOnRim = isOnRim(context.board, site.cell);
    const wayOut = this.isOnRim ? ['glow', 'exit', 'edge-wrap', 'edge-wrap'] : ['glow', 'arch'];
    this.exit = site.tile === 'exit' ? wayOut.map(add) : [];
    // An exit that has just closed swings its gate shut.
    if (site.bornAt !== NEVER) this.usedAt = site.bornAt;
  }

  update(scene: Readonly<Scene>): void {
    const { context, site, gate } = this;
    const { board, time } = context;
    const beckons = site.tile === 'exit' && !isHatchlingHomeward(scene);
    for (const sprite of this.exit) sprite.visible = beckons;
    this.burrow.visible = !beckons && this.isOnRim;
    if (beckons) this.beckon();

    for (const snake of scene.snakes)
      if (snake.entering && board.field.distance(snake.tail, site.cell) <= 1) this.usedAt = time;
    // In mid-field there is no burrow behind it, so an open gate would leave a solid cell bare.
    if (!this.isOnRim) this.usedAt = NEVER;
    const shut = site.tile === 'exit' ? 0 : clamp((time - this.usedAt - GATE_MS) / GATE_MS);
    if (site.tile === 'gate' && shut < 1 && this.usedAt !== time) context.busy = true;
    gate.visible = shut > 0;
    if (shut > 0) place(gate, site.x - (1 - shut) * 0.55, site.y, 1.2 * shut, 0, 1 / shut);
  }

  private beckon(): void {
    const { context, site, outward } = this;
    const [glow, exit, ...arrows] = this.exit;
    const zoom = growth(context, site) * (1.3 + context.tiny * 0.7);
    const placeInward = (sprite: Sprite, distance: number, size: number): void =>
      place(
        sprite,
        site.x - ACROSS[outward] * distance,
        site.y - DOWN[outward] * distance,
        size,
        outward * EIGHTH,
      );
    place(glow, site.x, site.y, zoom * 3.2);
    placeInward(exit, (zoom - 1.4) / 2, zoom);
    for (const [index, arrow] of arrows.entries()) {
      const share = (context.idle / 1400 + index / 2 + 0.25) % 1;
      placeInward(arrow, zoom * (2.2 - share * 1.4), zoom * 0.9);
      arrow.alpha = Math.sin(share * Math.PI);
    }
  }
}
