import type { Game } from '../../src/engine/game';
import type { Level } from '../../src/engine/level';
import type { Options } from '../../src/engine/options';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { isFinished, sceneOf } from '../../src/engine/scene';
import type { World } from '../../src/engine/world';
import { levelOf, openRows } from '../../src/formats/levels/blank';

interface PilotRun {
  readonly seed?: number;
  readonly options?: Options;
  readonly layouts?: readonly Level[];
  readonly steps?: number;
  readonly until?: (world: World) => boolean;
  /** Wraps each of the pilot's decisions. */
  readonly watch?: <T>(decide: () => T) => T;
}

/** Lets the game's autopilot play to the end, or until one of the limits. */
export async function playWithPilot(game: Game, limits: PilotRun): Promise<World> {
  const { seed = 1, options, layouts, steps = 500_000, until, watch = (decide) => decide() } = limits;
  const run = new RecordedGame(game, parseSetup(game, { seed, options, layouts }));
  const { world } = run;
  const pilot = game.createPilot(world.options);
  while (!isFinished(world) && world.step < steps && !until?.(world))
    run.step(watch(() => pilot(sceneOf(world))));
  return world;
}

/** An empty level with deadly edges. */
export function emptyLevel(width: number, height: number, rest: Partial<Level> = {}): Level {
  return levelOf(openRows(width, height), { start: [width >> 1, height >> 1], heading: 'right', ...rest });
}
