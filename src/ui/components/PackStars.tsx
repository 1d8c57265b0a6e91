import type { JSX } from 'preact';
import type { Level } from '../../engine/level';
import { MOST_STARS } from '../../engine/stars';
import { StarCount, Stars } from './Stars';
import type { OwnStars } from './use-own-stars';

/** The stars won in a garden of the player's own, or in a pack of them. Other levels show nothing. */
export function PackStars({ levels, won }: { levels: readonly Level[]; won: OwnStars }): JSX.Element | null {
  const gardens = levels.filter((level) => won.has(level));
  if (gardens.length === 0) return null;
  const count = gardens.reduce((sum, level) => sum + (won.get(level) ?? 0), 0);
  // A garden without a par gives one star.
  const most = gardens.reduce((sum, { par }) => sum + (par ? MOST_STARS : 1), 0);
  return levels.length === 1 ? <Stars count={count} /> : <StarCount count={count} most={most} />;
}
