import type { Garment } from '../../../../engine/garment';
import type { MedalInReach, Progress } from '../../../../engine/progress';
import { GARMENTS } from '../../../../games/garments';
import type { Earnings } from '../../wardrobe/prices';

export type Prize =
  { readonly garment: Garment } | { readonly dailyMedal: number } | { readonly record: true };

export interface Goal {
  readonly prize: Prize;
  readonly progress?: Progress;
  /** The medal that brings the prize. Its description stands in for a missing `progress`. */
  readonly medal?: string;
}

/** What a game can win, and where the player stands. */
export interface Outlook {
  readonly game: string;
  readonly score: number;
  readonly earnings: Earnings;
  readonly medals: readonly MedalInReach[];
  readonly winsStars?: boolean;
  /** The top of its score table, if it has one. */
  readonly best?: number;
  readonly day?: { readonly targets: readonly number[]; readonly best: number; readonly streak: number };
}

function garmentsFor(
  price: 'stars' | 'streak',
  earned: number,
  unit: Progress['unit'],
  done: number,
): Goal[] {
  return GARMENTS.flatMap((garment) => {
    const goal = garment[price] ?? 0;
    return goal > earned ? [{ prize: { garment }, progress: { unit, done, goal } }] : [];
  }).sort((one, other) => one.progress.goal - other.progress.goal);
}

function medalGoals({ game, medals, earnings }: Outlook): Goal[] {
  return medals.flatMap(({ id, progress }) => {
    const garment = GARMENTS.find((each) => each.game === game && each.medal === id);
    const isOpen =
      !earnings.medals.includes(`${game}/${id}`) && !(progress && progress.done >= progress.goal);
    return garment && isOpen ? [{ prize: { garment }, progress, medal: id }] : [];
  });
}

const shareOf = ({ progress }: Goal): number => (progress ? progress.done / progress.goal : 0);

/** The day's next medal; or the garment of which most is done; or, with none left to win, a record. */
export function nearestGoal(outlook: Outlook): Goal | null {
  const { score, earnings, best, day } = outlook;
  const points = (goal: number): Progress => ({ unit: 'points', done: score, goal });
  const rank = day?.targets.findIndex((target) => target > Math.max(score, day.best)) ?? -1;
  if (day && rank >= 0) return { prize: { dailyMedal: rank }, progress: points(day.targets[rank]) };
  const [nearest] = [
    ...(outlook.winsStars ? garmentsFor('stars', earnings.stars, 'stars', earnings.stars) : []),
    ...(day ? garmentsFor('streak', earnings.streak, 'days', day.streak) : []),
    ...medalGoals(outlook),
  ].sort((one, other) => shareOf(other) - shareOf(one));
  if (nearest || best === undefined) return nearest ?? null;
  return { prize: { record: true }, progress: points(Math.max(best, score) + 1) };
}
