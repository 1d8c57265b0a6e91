/** A game's place in the rotation: the version of its rules, and the twists that it takes in turn. */
export interface DailyEntry {
  readonly game: string;
  readonly rules: number;
  readonly twists: readonly string[];
}

export interface DailyPeriod {
  /** `YYYY-MM-DD`: the first day of this rotation. */
  readonly from: string;
  readonly rotation: readonly DailyEntry[];
}

const SIX_DAYS: readonly DailyEntry[] = [
  { game: 'classic', rules: 1, twists: ['flower-show', 'windfall', 'butterfly-day', 'pocket-lawn'] },
  { game: 'slither', rules: 1, twists: ['apple-day', 'plum-season', 'plum-storm', 'sunday-stroll'] },
  { game: 'oruga', rules: 1, twists: ['clover-day', 'mushroom-day'] },
  { game: 'frogs', rules: 1, twists: ['pond-day'] },
  { game: 'bug-hunt', rules: 1, twists: ['slantwise', 'rockery', 'skittish', 'moulting', 'sugar-rush'] },
  { game: 'serpentine', rules: 1, twists: ['hedge-maze'] },
];

/** Eight, so that no game keeps to one day of the week. */
const EIGHT_DAYS: readonly DailyEntry[] = [
  { game: 'classic', rules: 1, twists: ['lock-and-key', 'toadstool-wood', 'night-watch'] },
  { game: 'slither', rules: 1, twists: ['apple-day', 'plum-season', 'plum-storm', 'sunday-stroll'] },
  { game: 'frogs', rules: 1, twists: ['chorus', 'brickyard', 'shy-pair'] },
  { game: 'classic', rules: 1, twists: ['rabbit-holes', 'apple-chase', 'about-turn'] },
  { game: 'oruga', rules: 1, twists: ['clover-day', 'mushroom-day'] },
  { game: 'bug-hunt', rules: 1, twists: ['slantwise', 'rockery', 'skittish', 'moulting', 'sugar-rush'] },
  { game: 'classic', rules: 1, twists: ['flower-show', 'windfall', 'butterfly-day', 'pocket-lawn'] },
  { game: 'serpentine', rules: 1, twists: ['side-gate', 'inner-garden', 'deep-end'] },
];

/** Version 2 of these keeps food out of pockets. */
const WITHOUT_POCKETS = { classic: 2, frogs: 2, 'bug-hunt': 2 };

function withRules(rotation: readonly DailyEntry[], versions: Record<string, number>): DailyEntry[] {
  return rotation.map((entry) => ({ ...entry, rules: versions[entry.game] ?? entry.rules }));
}

/**
 * Oldest first. A day's game and twist never change once released, nor its rules once it is near. To bring in a
 * game, a twist or new rules, add a period that begins far enough ahead for installed copies to have updated.
 */
export const DAILY_SCHEDULE: readonly DailyPeriod[] = [
  { from: '1970-01-01', rotation: SIX_DAYS },
  { from: '2027-01-08', rotation: withRules(SIX_DAYS, WITHOUT_POCKETS) },
  { from: '2027-02-01', rotation: withRules(EIGHT_DAYS, WITHOUT_POCKETS) },
];
