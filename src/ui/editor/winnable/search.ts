import type { Game } from '../../../engine/game';
import { Run } from '../../../engine/run';
import { isFinished } from '../../../engine/scene';
import { parseSetup } from '../../../engine/setup';
import type { Level } from '../../../levels/level';

export const TRIES = 8;
/** A pilot that has crossed the whole field this many times without eating is going round in circles. */
const IDLE_LAPS = 4;

export interface Finding {
  readonly won: boolean;
  /** How many games have been begun. Each has that number as its seed. */
  readonly tries: number;
  /** In the game that was won, or else the most in any. */
  readonly eaten: number;
  /** Whether that game was still going well when the search stopped. */
  readonly unfinished: boolean;
}

/** Lets the game's own pilot play the level. `goOn` hears the best so far before every step, and may end the search. */
export async function search(game: Game, level: Level, goOn: (best: Finding) => boolean): Promise<Finding> {
  let best: Finding = { won: false, tries: 0, eaten: 0, unfinished: false };
  for (let seed = 1; seed <= TRIES; seed++) {
    const run = new Run(game, parseSetup(game, { seed, layouts: [level] }));
    const pilot = await game.loadPilot(run.setup.options);
    const { world } = run;
    let [eaten, lastMeal, cleared] = [0, 0, false];
    best = { ...best, tries: seed };
    while (!isFinished(world) && !cleared && world.step - lastMeal < IDLE_LAPS * world.field.size) {
      if (!goOn(best)) return { ...best, unfinished: eaten > 0 && eaten === best.eaten };
      for (const event of run.step(pilot(world))) {
        if (event.type === 'eat') [eaten, lastMeal] = [eaten + 1, world.step];
        if (event.type === 'round-end' && event.outcome === 'life-lost') eaten = 0;
        else if (event.type === 'round-end') cleared = true;
      }
      if (eaten > best.eaten) best = { ...best, eaten };
    }
    if (cleared || world.phase === 'won') return { ...best, won: true, eaten };
  }
  return best;
}
