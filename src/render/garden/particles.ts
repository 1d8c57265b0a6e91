import { clamp, hump, lerp } from '../maths';
import type { Easel } from '../painter';

/** A picture with a short life that is all planned at its birth. Lengths are in cells. */
export interface Particle {
  readonly picture: string;
  readonly x: number;
  readonly y: number;
  readonly start: number;
  readonly life: number;
  readonly size: number;
  readonly endSize: number;
  /** How far it travels, slowing down. */
  readonly dx: number;
  readonly dy: number;
  /** The height of the arc that it flies in. */
  readonly arc: number;
  readonly angle: number;
  readonly spin: number;
  /** It lies on the ground, and is already there before it starts. */
  readonly waits: boolean;
}

const MOST_PARTICLES = 300;
const DEFAULTS = { dx: 0, dy: 0, arc: 0, angle: 0, spin: 0, waits: false };

export type ParticlePlan = Omit<Particle, keyof typeof DEFAULTS> & Partial<Particle>;

export class Particles {
  private readonly alive: Particle[] = [];

  add(plan: ParticlePlan): void {
    if (this.alive.length < MOST_PARTICLES) this.alive.push({ ...DEFAULTS, ...plan });
  }

  reset(): void {
    this.alive.length = 0;
  }

  draw(easel: Easel): void {
    const { alive } = this;
    let kept = 0;
    for (const particle of alive) {
      const elapsed = (easel.time - particle.start) / particle.life;
      if (elapsed >= 1) continue;
      alive[kept++] = particle;
      easel.busy = true;
      if (elapsed < 0 && !particle.waits) continue;
      const share = clamp(elapsed);
      const eased = share * (2 - share);
      (particle.waits ? easel.under : easel.over).put(
        easel.sprites[particle.picture],
        particle.x + particle.dx * eased,
        particle.y + particle.dy * eased - particle.arc * hump(share),
        lerp(particle.size, particle.endSize, share),
        particle.angle + particle.spin * share,
        clamp((1 - share) * 3),
      );
    }
    alive.length = kept;
  }
}
