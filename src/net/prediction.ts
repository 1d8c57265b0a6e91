import type { Command, Commands } from '../engine/command';
import { copyWorld } from '../engine/copy';
import type { Rules } from '../engine/game';
import { stepWorld } from '../engine/recorded-game';
import { isFinished, type Scene, sceneOf } from '../engine/scene';
import type { Snake } from '../engine/snake';
import type { World } from '../engine/world';
import type { Track } from './track';

export interface Prediction {
  /** The furthest that it could be played. */
  readonly world: World;
  /** What to show. Crashes and points are left out, since a late command may yet undo them. */
  readonly scene: Scene;
  /** The commands of each step after the confirmed one, known or guessed. */
  readonly commands: readonly Commands[];
  /** The round seems to end here, so there is nothing to play until that is confirmed. */
  readonly endsRound: boolean;
}

const GUESSES = [null, 'turn-left', 'turn-right'] as const;

/** Straight on, unless that is into a wall: people turn at the last cell far more often than they crash. */
function guess(rules: Rules, world: World, seat: number): Command | null {
  return GUESSES.find((command) => !rules.wouldCrash(world, command, seat)) ?? null;
}

function replay(rules: Rules, confirmed: World, steps: readonly Commands[]): World {
  const world = copyWorld(confirmed);
  for (const commands of steps) stepWorld(rules, world, ...commands);
  return world;
}

/** Plays a copy of the confirmed world on to `step`. */
export function predict(rules: Rules, confirmed: World, tracks: readonly Track[], step: number): Prediction {
  const played: Commands[] = [];
  /** Each stands where it was before its crash, and still turns its head. */
  const crashed: Snake[] = [];
  const world = step > confirmed.step ? copyWorld(confirmed) : confirmed;
  let scene: Scene = world;
  let endsRound = false;

  while (world.step < step && !endsRound) {
    const commands = tracks.map((track, seat) =>
      world.step < track.length ? track[world.step] : guess(rules, world, seat),
    );
    const before = world.snakes.map(({ id }) => id);
    stepWorld(rules, world, ...commands);
    scene = world.endedRound ?? world;
    endsRound = world.endedRound !== null || isFinished(world);
    const gone = before.filter((id) => scene.snakes.every((snake) => snake.id !== id));
    if (gone.length > 0)
      crashed.push(...replay(rules, confirmed, played).snakes.filter(({ id }) => gone.includes(id)));
    for (const snake of crashed) {
      const seat = snake.seat as number;
      const command = commands[seat];
      snake.heading = (command && rules.steer(world, snake.heading, command, seat)) ?? snake.heading;
    }
    played.push(commands);
  }

  const shown: Scene = {
    ...sceneOf(scene),
    phase: played.length > 0 ? 'playing' : confirmed.phase,
    score: confirmed.score,
    players: confirmed.players,
    snakes: [...scene.snakes, ...crashed].sort((one, other) => Number(one.seat) - Number(other.seat)),
    items: scene.items.filter(({ cell }) => !crashed.some((snake) => snake.covers(cell))),
  };
  return { world, scene: shown, commands: played, endsRound };
}
