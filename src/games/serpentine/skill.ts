/** How the enemies play, from `level` on. Chances are in percent, and are drawn at each junction. */
export interface Skill {
  readonly level: number;
  readonly stepMs: number;
  /** The chance of stopping for a step to look about, which is what lets a pursuer catch up. */
  readonly dither: number;
  /** Steps spent chewing after a bite. */
  readonly chew: number;
  /** The chance of going after the player's tail. */
  readonly chase: number;
  /** The chance of running from the player's head, when green. */
  readonly flee: number;
  /** The chance of going after a frog or a blue egg. */
  readonly forage: number;
  /** The chance that a chaser who is not the nearest takes the player's way out instead. */
  readonly cutOff: number;
}

// biome-ignore format: a table
export const SKILLS: readonly Skill[] = [
  { level:  1, stepMs: 200, dither: 90, chew: 4, chase:   0, flee:   0, forage:   0, cutOff:   0 },
  { level:  2, stepMs: 190, dither: 85, chew: 4, chase:  15, flee:   0, forage:   0, cutOff:   0 },
  { level:  4, stepMs: 180, dither: 80, chew: 3, chase:  25, flee:  30, forage:   0, cutOff:   0 },
  { level:  7, stepMs: 170, dither: 75, chew: 3, chase:  35, flee:  45, forage:  30, cutOff:   0 },
  { level: 11, stepMs: 160, dither: 70, chew: 3, chase:  45, flee:  55, forage:  45, cutOff:   0 },
  { level: 16, stepMs: 150, dither: 60, chew: 2, chase:  55, flee:  65, forage:  55, cutOff:  40 },
  { level: 30, stepMs: 140, dither: 50, chew: 2, chase:  70, flee:  75, forage:  70, cutOff:  65 },
  { level: 50, stepMs: 135, dither: 45, chew: 2, chase:  75, flee:  85, forage:  85, cutOff:  85 },
  { level: 75, stepMs: 130, dither: 40, chew: 1, chase:  80, flee:  90, forage: 100, cutOff: 100 },
];

export function skillAt(level: number): Skill {
  return SKILLS.findLast((skill) => skill.level <= level) ?? SKILLS[0];
}
