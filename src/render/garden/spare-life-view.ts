import type { Sprite } from 'pixi.js';
import type { Cell } from '../../engine/field';
import { ACROSS, DOWN } from '../board';
import { EIGHTH } from '../maths';
import { Ribbon } from '../ribbon';
import { createRibbonMesh } from '../ribbon-sprites';
import { place, View, type ViewContext } from '../view';
import { FacePose, FaceView } from './face-view';
import type { Skin } from './skins';

const RUNGS = 12;

/** A spare life: a little snake that peers over the hedge beside the gate. They wait on its two sides by turns. */
export class SpareLifeView extends View {
  private readonly ribbon = new Ribbon();
  private readonly pose = new FacePose();
  private readonly outline: Sprite;
  private readonly face: FaceView;

  constructor(
    context: ViewContext,
    skin: Skin,
    private readonly index: number,
  ) {
    super(context);
    const container = this.addContainer(context.layers.bodies, -2);
    this.outline = this.addSprite(container, `${skin.name}-outline`);
    container.addChild(
      createRibbonMesh(this.ribbon, context.textures[`${skin.name}-body`], context.hasMeshes),
    );
    this.face = this.own(new FaceView(context, container, skin));
    this.pose.size = 0.8;
    this.pose.seed = 100 + index;
  }

  update(gate: Cell): void {
    const { index, pose, ribbon } = this;
    const { board, idle } = this.context;
    const outward = board.outward(gate);
    const along = (outward + 2) & 7;
    const side = index & 1 ? -1 : 1;
    const distance = 1.25 + (index >> 1) * 1.7;
    const dx = ACROSS[along] * side;
    const dy = DOWN[along] * side;
    const x = board.x(gate) + dx * distance + ACROSS[outward] * 0.08;
    const y = board.y(gate) + dy * distance + DOWN[outward] * 0.08;
    pose.x = x;
    pose.y = y;
    pose.angle =
      (along + (side > 0 ? 4 : 0)) * EIGHTH + side * (0.6 + 0.15 * Math.sin(idle * 0.002 + index * 2));
    pose.gaze = (outward + 4) * EIGHTH;
    place(this.outline, x, y, pose.size, pose.angle);
    this.face.update(pose);
    for (let rung = RUNGS; rung >= 0; rung--) {
      const share = rung / RUNGS;
      const sideways = 0.16 * Math.min(1, share * 3) * Math.sin(share * 7 - idle * 0.003 + index);
      const width = 0.23 * Math.sqrt(1.02 - share);
      ribbon.rung(
        x + dx * share * 1.2 + dy * sideways,
        y + dy * share * 1.2 - dx * sideways,
        dy * width,
        -dx * width,
        0.1 + share * 0.8,
      );
    }
    ribbon.finish();
  }
}
