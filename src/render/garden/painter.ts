import type { GameEvent } from '../../engine/events';
import type { Cell } from '../../engine/field';
import type { Scene } from '../../engine/scene';
import { NEVER, noise } from '../maths';
import type { Easel, Painter } from '../painter';
import type { Frame } from '../stage-api';
import { drawAmbience, drawTeam } from './ambience';
import { Creatures } from './creatures';
import { gardenDesigns } from './designs';
import { Effects } from './effects';
import { paintGround } from './ground';
import { Items } from './items';
import { Particles } from './particles';
import { isHatchlingHomeward, Scenery } from './scenery';
import { type Skins, skinsOf } from './skins';
import { Spot } from './track';

/** How far through its step a mouth reaches the food. */
const BITE_SHARE = 0.6;
const SHAKE_MS = 300;
/** However fast the game, bursts come no more than three times a second. */
const BURST_GAP_MS = 334;
const FIREWORKS = 6;

/** The picture book: the garden theme, and mono, which is the same in greys. */
export class GardenPainter implements Painter {
  readonly designs = gardenDesigns;
  readonly paintGround = paintGround;
  private readonly scenery = new Scenery();
  private readonly items = new Items();
  private readonly creatures = new Creatures();
  private readonly particles = new Particles();
  private readonly passer = new Spot();
  private readonly burstAt = new Map<string, number>();
  private skins!: Skins;
  private shakenAt = NEVER;

  survey(easel: Easel): void {
    this.scenery.survey(easel);
    this.skins = skinsOf(easel.sprites);
  }

  reset(): void {
    for (const part of [this.scenery, this.items, this.creatures, this.particles]) part.reset();
    this.burstAt.clear();
    this.shakenAt = NEVER;
  }

  draw(easel: Easel, frame: Frame): void {
    const { scene, progress } = frame;
    const { scenery, creatures, passer } = this;
    if (scene.phase === 'won' && !creatures.cheering) this.celebrate(easel, easel.time, FIREWORKS);
    const player = scene.snakes[0]?.length ? creatures.of(scene.snakes[0]) : null;
    if (player) {
      player.pose(easel, scene, progress);
      player.track.locate(player.headAt, passer);
    }
    scenery.draw(easel, scene, passer);
    this.items.draw(easel, scene, progress);
    if (easel.look.teamAtGate && scenery.homeGate !== null)
      drawTeam(easel, this.skins.player, scenery.homeGate, (scene.lives ?? 1) - 1);
    // A head that only runs along a tunnel is wider than its cell, and must not lose an eye to it.
    const isInTunnel = player?.isAtTunnel(easel.board);
    if (!isInTunnel) scenery.drawTunnels(easel);
    creatures.draw(easel, this.skins, frame);
    if (isInTunnel) scenery.drawTunnels(easel);
    drawAmbience(easel);
    this.particles.draw(easel);
    const shaking = 1 - (easel.time - this.shakenAt) / SHAKE_MS;
    if (shaking > 0 && shaking <= 1 && easel.idle !== 0)
      easel.shake = 0.12 * shaking * Math.sin(shaking * 16);
    if (scene.phase === 'ready') creatures.cheering = false;
  }

  react(easel: Easel, { scene }: Frame, event: GameEvent, time: number, stepMs: number): void {
    const { creatures } = this;
    const { board } = easel;
    const arrival = time + stepMs * BITE_SHARE;
    const at = (cell: Cell, start = time): Effects => {
      const last = this.burstAt.get(event.type) ?? NEVER;
      const mayBurst = last === time || Math.abs(time - last) >= BURST_GAP_MS;
      if (mayBurst) this.burstAt.set(event.type, time);
      return new Effects(easel, this.particles, board.x(cell), board.y(cell), start, mayBurst);
    };
    switch (event.type) {
      case 'eat': {
        const effects = at(event.item.cell, arrival);
        effects.eat(event.item);
        effects.score(event.points);
        if (event.snake) creatures.of(event.snake).swallow(arrival, stepMs);
        break;
      }
      case 'bite':
      case 'swallow': {
        const effects = at(event.cell, arrival);
        effects.crumbs([
          event.victim.team === 'enemy' && event.victim.mood !== 'calm' ? 'edible' : event.victim.team,
        ]);
        effects.score(event.points);
        creatures.of(event.snake).swallow(arrival, stepMs);
        creatures.of(event.victim).hurtAt = time;
        if (event.type === 'swallow') effects.stars();
        if (event.type === 'swallow' || !scene.snakes.includes(event.victim))
          creatures.seeOff(event.victim, time);
        break;
      }
      case 'leave':
        at(event.item.cell).leave(event.item);
        break;
      case 'crash':
        creatures.of(event.snake).bumpedAt = time;
        this.shakenAt = time;
        at(event.snake.head, time + 50).dust();
        break;
      case 'daze':
        creatures.of(scene.snakes[0]).bumpedAt = time;
        break;
      case 'round-end':
        if (event.outcome !== 'life-lost')
          this.celebrate(easel, time, event.outcome === 'all-cleared' ? FIREWORKS : 2);
        break;
      case 'bounce':
        this.squashPlums(scene, event.cell, time);
        break;
      case 'hatch':
        at(event.cell).crumbs(['cream'], 12);
        at(event.cell).ring(3);
        break;
      case 'sprout':
      case 'shed':
      case 'lay':
      case 'jump':
        at(event.cell).dust();
        break;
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

  private squashPlums({ items }: Readonly<Scene>, cell: Cell, time: number): void {
    for (const item of items)
      if (item.kind === 'plum' && (item.from === cell || item.cell === cell)) this.items.bounce(item, time);
  }

  private celebrate(easel: Easel, time: number, bursts: number): void {
    const { columns, rows } = easel.board;
    this.creatures.cheering = true;
    for (let burst = 0; burst < bursts; burst++) {
      const x = columns * (burst & 1 ? 0.6 : 0.15) + columns * noise(burst) * 0.25;
      const y = rows * (0.2 + noise(burst, 1) * 0.6);
      new Effects(easel, this.particles, x, y, time + (burst >> 1) * BURST_GAP_MS, true).confetti();
    }
  }
}
