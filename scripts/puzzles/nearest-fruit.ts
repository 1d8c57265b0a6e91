import type { Position } from '../../src/games/journey/search/positions';
import type { GrowingGraph } from './position-graph';

/** The chance of winning by always taking a shortest way to a nearest fruit, and then to the gate. Ties are even. */
export function nearestFruitChance({ movesFrom, foodLeft, wins }: GrowingGraph): number {
  function nearestMeals(start: Position): Position[] {
    const seen = new Set([start]);
    for (let edge = [start]; edge.length > 0; ) {
      edge = edge.flatMap((from) => movesFrom(from).filter((to) => !seen.has(to) && seen.add(to)));
      const meals = edge.filter((to) => wins.has(to) || foodLeft[to] < foodLeft[start]);
      if (meals.length > 0) return meals;
    }
    return [];
  }

  const known = new Map([...wins].map((win) => [win, 1]));
  function chanceFrom(start: Position): number {
    if (!known.has(start)) {
      const meals = nearestMeals(start);
      known.set(
        start,
        meals.reduce((sum, meal) => sum + chanceFrom(meal) / meals.length, 0),
      );
    }
    return known.get(start) as number;
  }
  return chanceFrom(0);
}
