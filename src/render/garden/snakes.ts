import type { Snake } from '../../engine/snake';
import { Fallen } from '../fallen';
import { aimOf, ghostSnakes, seatLookOf } from '../frame';
import type { Frame } from '../stage-api';
import { type ViewContext, ViewMap } from '../view';
import type { FacePose } from './face-view';
import { type Skin, type Skins, skinNameOf, skinsOf } from './skins';
import { SnakeView } from './snake-view';

/** Players lie on top, so that they are never hidden. */
const Z_INDEX = { ghost: -1, enemy: 0, player: 1 };

/** The views of all the snakes in the picture. */
export class Snakes {
  readonly skins: Skins;
  /** The heads of the players, as last shown. */
  readonly playerHeads: FacePose[] = [];
  /** Whether the players have something to be glad of. */
  isCheering = false;
  readonly fallen = new Fallen();
  /** Eaten, and so no longer in the scene, but not yet out of sight. */
  readonly eaten = new Fallen();
  private readonly views = new ViewMap<number, SnakeView>();
  private readonly ghosts = new ViewMap<number, SnakeView>();

  constructor(private readonly context: ViewContext) {
    this.skins = skinsOf(context);
  }

  viewOf({ id, team }: Pick<Snake, 'id' | 'team'>): SnakeView {
    return this.views.keep(id, () => new SnakeView(this.context, Z_INDEX[team]));
  }

  update(frame: Frame): void {
    const { context, ghosts, skins, playerHeads } = this;
    const { scene, progress, time } = frame;
    for (const [ghost, snake] of ghostSnakes(frame))
      ghosts
        .keep(ghost.id, () => new SnakeView(context, Z_INDEX.ghost))
        .update(
          snake,
          skins[`friend-${ghost.id}`] ?? skins.ghost,
          ghost.scene,
          ghost.progress ?? progress,
          null,
        );
    this.eaten.update(scene, time, (snake) => {
      const view = this.viewOf(snake);
      view.update(snake, skins.edible, scene, progress, null);
      return !view.pose.isGone;
    });
    this.fallen.update(scene, time, (snake, isOver) => {
      const view = this.viewOf(snake);
      if (isOver) view.pose.swallowedAt ??= time;
      view.update(snake, this.skinOf(frame, snake), scene, progress, null);
      view.showImpact(!isOver);
      return !view.pose.isGone;
    });
    playerHeads.length = 0;
    for (const snake of scene.snakes) {
      const view = this.viewOf(snake);
      view.isCheering = this.isCheering && (snake.team === 'player' || scene.players !== null);
      view.update(snake, this.skinOf(frame, snake), scene, progress, aimOf(frame, snake));
      if (snake.team === 'player' && !view.pose.isGone) playerHeads.push(view.face);
    }
    this.views.sweep();
    ghosts.sweep();
  }

  private skinOf(frame: Frame, snake: Snake): Skin {
    return this.skins[skinNameOf(snake, seatLookOf(frame, snake, this.context.look), frame.ownSeat)];
  }
}
