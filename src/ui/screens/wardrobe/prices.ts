import { GARMENTS, type ListedGarment } from '../../../games/garments';

/** Each of these only ever grows, so what is earned stays earned and need not be stored. */
export interface Earnings {
  readonly medals: readonly string[];
  readonly stars: number;
  /** The longest there has been. */
  readonly streak: number;
}

export function isEarned({ game, medal, stars = 0, streak = 0 }: ListedGarment, earnings: Earnings): boolean {
  return (
    (!medal || earnings.medals.includes(`${game}/${medal}`)) &&
    earnings.stars >= stars &&
    earnings.streak >= streak
  );
}

/** What has just been won: medals of one game, and totals as they were before and are now. */
export interface Gain {
  readonly game?: string;
  readonly medals?: readonly string[];
  readonly stars?: readonly [before: number, after: number];
  readonly streak?: readonly [before: number, after: number];
}

export function unlockedBy({ game, medals = [], stars = [0, 0], streak = [0, 0] }: Gain): ListedGarment[] {
  const before = { medals: [], stars: stars[0], streak: streak[0] };
  const after = { medals: medals.map((id) => `${game}/${id}`), stars: stars[1], streak: streak[1] };
  return GARMENTS.filter((garment) => isEarned(garment, after) && !isEarned(garment, before));
}
