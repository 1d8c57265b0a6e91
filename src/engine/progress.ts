/** How far a player has come towards a goal. */
export interface Progress {
  readonly unit: 'apples' | 'points' | 'levels' | 'gardens' | 'stars' | 'days';
  readonly done: number;
  readonly goal: number;
}

/** A medal that a game as it is set up can win. One that is won by a single deed has no `progress`. */
export interface MedalInReach {
  readonly id: string;
  readonly progress?: Progress;
}

/** For medals that are listed by the count that wins them. */
export function medalsByCount(
  medals: Readonly<Record<number, string>>,
  unit: Progress['unit'],
  done: number,
): MedalInReach[] {
  return Object.entries(medals).map(([goal, id]) => ({ id, progress: { unit, done, goal: Number(goal) } }));
}
