import { longestStreak } from '../../../play/daily';
import { totalStars } from '../../../storage/level-bests';
import { listDailyResults } from '../../../storage/overview';
import { listMedals } from '../../../storage/progress';
import type { Earnings } from './prices';

export const EARNING_KINDS = ['medal', 'level-best', 'daily'];

export async function loadEarnings(): Promise<Earnings> {
  const [medals, stars, days] = await Promise.all([listMedals(), totalStars('journey'), listDailyResults()]);
  return { medals: medals.map(({ game, id }) => `${game}/${id}`), stars, streak: longestStreak(days) };
}
