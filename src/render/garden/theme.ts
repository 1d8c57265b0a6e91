import type { GameEvent } from '../../engine/events';
import type { Cell } from '../../engine/field';
import { playerOf, type Scene } from '../../engine/scene';
import { keyOf } from '../item-state';
import { NEVER, noise } from '../maths';
import type { Frame } from '../stage-api';
import type { FieldTheme, Step, ThemeViews } from '../theme';
import { LAYERS, type ViewContext, ViewMap } from '../view';
import { AmbienceView } from './ambience-view';
import { gardenDesigns } from './designs';
import { Effects } from './effects';
import { paintGround } from './ground';
import { ItemView } from './item-view';
import { Particles } from './particles';
import { Scenery } from './scenery';
import { Snakes } from './snakes';
import { SpareLifeView } from './spare-life-view';
import { isHatchlingHomeward } from './tile-views';

/** How far through its step a mouth reaches the food. */
const BITE_SHARE = 0.6;
const SHAKE_MS = 300;
const SHAKEN_LAYERS = LAYERS.filter((name) => name !== 'tunnels');
/** However fast the game, bursts come no more than three times a second. */
const BURST_GAP_MS = 334;
const FIREWORKS = 6;
const MOST_SPARE_LIVES = 6;

class GardenViews implements ThemeViews {
  private readonly scenery: Scenery;
  private readonly snakes: Snakes;
  private readonly items = new ViewMap<string, ItemView>();
  private readonly spareLives = new ViewMap<number, SpareLifeView>();
  private readonly ambience: AmbienceView;
  private readonly particles: Particles;
  private readonly burstAt = new Map<string, number>();
  private shakenAt = NEVER;

  constructor(private readonly context: ViewContext) {
    this.scenery = new Scenery(context);
    this.snakes = new Snakes(context);
    this.ambience = new AmbienceView(context);
    this.particles = new Particles(context);
  }

  updateField(isNewField: boolean): void {
    this.scenery.updateField(isNewField);
  }

  update(frame: Frame): void {
    const { context, snakes, items } = this;
    const { scene, progress } = frame;
    if (scene.phase === 'won' && !snakes.isCheering) this.celebrate(context.time, FIREWORKS);
    snakes.update(frame);
    this.scenery.update(scene, snakes.playerHeads);
    for (const item of scene.items)
      items.keep(keyOf(item), () => new ItemView(context, item, scene)).update(item, scene, progress);
    items.sweep();
    if (context.look.teamAtGate) this.updateSpareLives(scene);
    this.ambience.update();
    this.particles.update();
    this.shake();
    if (scene.phase === 'ready') snakes.isCheering = false;
  }

  react(event: GameEvent, { time, stepMs }: Step, { scene }: Frame): void {
    const { context, snakes } = this;
    const { board } = context;
    const arrival = time + stepMs * BITE_SHARE;
    const at = (cell: Cell, start = time): Effects => {
      const last = this.burstAt.get(event.type) ?? NEVER;
      const mayBurst = last === time || Math.abs(time - last) >= BURST_GAP_MS;
      if (mayBurst) this.burstAt.set(event.type, time);
      return new Effects(context, this.particles, board.x(cell), board.y(cell), start, mayBurst);
    };
    switch (event.type) {
      case 'eat': {
        const effects = at(event.item.cell, arrival);
        effects.eat(event.item);
        effects.score(event.points);
        if (event.snake) snakes.viewOf(event.snake).pose.swallow(arrival, stepMs);
        break;
      }
      case 'bite':
      case 'swallow': {
        const { victim } = event;
        const effects = at(event.cell, arrival);
        const { mood } = scene.snakes.find(({ id }) => id === victim.id) ?? victim;
        effects.crumbs([victim.team === 'enemy' && mood !== 'calm' ? 'edible' : victim.team]);
        effects.score(event.points);
        snakes.viewOf(event.snake).pose.swallow(arrival, stepMs);
        snakes.viewOf(victim).pose.hurtAt = time;
        if (event.type === 'swallow') effects.stars();
        if (event.type === 'swallow' || victim.body) snakes.viewOf(victim).pose.swallowedAt = time;
        snakes.eaten.add(victim, scene, time);
        break;
      }
      case 'leave':
        at(event.item.cell).leave(event.item);
        break;
      case 'crash':
        snakes.viewOf(event.snake).pose.bumpedAt = time;
        this.shakenAt = time;
        at(event.snake.head, time + 50).dust();
        snakes.fallen.add(event.snake, scene, time);
        if (event.by && event.by.id !== event.snake.id) at(event.by.head).ring(3);
        break;
      case 'blocked':
      case 'daze':
        for (const snake of scene.snakes)
          if (snake.head === event.cell) snakes.viewOf(snake).pose.bumpedAt = time;
        break;
      case 'round-end':
        if (event.outcome !== 'life-lost')
          this.celebrate(time, event.outcome === 'all-cleared' ? FIREWORKS : 2);
        break;
      case 'bounce':
        for (const item of scene.items) {
          const view = this.items.find(keyOf(item));
          if (view && (item.from === event.cell || item.cell === event.cell)) view.bouncedAt = time;
        }
        break;
      case 'hatch':
        at(event.cell).crumbs(['cream'], 12);
        // A seat's snake that comes back has to be found at once.
        for (const delay of scene.players ? [0, 350, 700] : [0])
          at(event.cell).ring(scene.players ? 6 : 3, delay);
        break;
      case 'sprout':
      case 'shed':
      case 'lay':
      case 'push':
      case 'door-open':
      case 'door-shut':
      case 'jump':
        at(event.cell).dust();
        break;
      case 'splash': {
        // The head has taken the crate's place.
        const { head } = playerOf(scene);
        at(event.cell).splash(board.x(head), board.y(head));
        break;
      }
      case 'unlock':
        at(event.cell, arrival).crumbs(['gold', 'cream']);
        at(event.cell, arrival).ring(2.5);
        break;
      case 'flip':
      case 'warp':
        at(event.cell, arrival).ring(2.5);
        break;
      case 'exit-open':
        if (isHatchlingHomeward(scene)) break;
        at(event.cell).stars(10);
        for (const delay of [0, 400, 800]) at(event.cell).ring(6, delay);
        break;
      case 'extra-life':
        at(event.cell).stars();
        break;
    }
  }

  private updateSpareLives({ lives }: Readonly<Scene>): void {
    const { homeGate } = this.scenery;
    const count = Math.min((lives ?? 1) - 1, MOST_SPARE_LIVES);
    const create = (index: number): SpareLifeView =>
      new SpareLifeView(this.context, this.snakes.skins.player, index);
    for (let index = 0; homeGate !== null && index < count; index++)
      this.spareLives.keep(index, create).update(homeGate);
    this.spareLives.sweep();
  }

  private shake(): void {
    const { time, idle, layers } = this.context;
    const left = 1 - (time - this.shakenAt) / SHAKE_MS;
    const shift = left > 0 && left <= 1 && idle !== 0 ? 0.12 * left * Math.sin(left * 16) : 0;
    if (shift === layers.bodies.x) return;
    for (const name of SHAKEN_LAYERS) layers[name].x = shift;
  }

  private celebrate(time: number, bursts: number): void {
    const { columns, rows } = this.context.board;
    this.snakes.isCheering = true;
    for (let burst = 0; burst < bursts; burst++) {
      const x = columns * (burst & 1 ? 0.6 : 0.15) + columns * noise(burst) * 0.25;
      const y = rows * (0.2 + noise(burst, 1) * 0.6);
      new Effects(this.context, this.particles, x, y, time + (burst >> 1) * BURST_GAP_MS, true).confetti();
    }
  }
}

/** The picture book: the garden theme, and mono, which is the same in greys. */
export const garden: FieldTheme = {
  designs: gardenDesigns,
  paintGround,
  createViews: (context) => new GardenViews(context),
};
