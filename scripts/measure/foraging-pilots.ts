// How the autopilot does where it forages: node scripts/run.js scripts/measure/foraging-pilots.ts [seeds]
import type { Game } from '../../src/engine/game';
import type { Options } from '../../src/engine/options';
import type { World } from '../../src/engine/world';
import { game as bugHunt } from '../../src/games/bug-hunt/game';
import { HERPETOLOGIST } from '../../src/games/bug-hunt/presets';
import { game as classic } from '../../src/games/classic/game';
import { game as frogs } from '../../src/games/frogs/game';
import { game as oruga } from '../../src/games/oruga/game';
import { game as slither } from '../../src/games/slither/game';
import { playWithPilot } from '../../test/support/autopilot';

const SEEDS = Number(process.argv[2] ?? 20);

const TRIALS: readonly [name: string, game: Game, options: Options, until: (world: World) => boolean][] = [
  ['Slither, clears all 30 levels', slither, {}, (world) => clears(world, 30)],
  ['Oruga, clears all 16 gardens', oruga, {}, (world) => clears(world, 16)],
  ['Frogs, reaches 400', frogs, {}, ({ score }) => score >= 400],
  ['Bug Hunt, wins Herpetologist', bugHunt, HERPETOLOGIST.options, ({ phase }) => phase === 'won'],
  ['Classic with flowers, eats 100 apples', classic, { flowers: true }, ({ score }) => score >= 100],
];

function clears({ events }: World, level: number): boolean {
  return events.some(
    (event) => event.type === 'round-end' && event.outcome !== 'life-lost' && event.level === level,
  );
}

for (const [name, game, options, until] of TRIALS) {
  let successes = 0;
  for (let seed = 1; seed <= SEEDS; seed++)
    if (until(await playWithPilot(game, { seed, options, until, steps: 100_000 }))) successes++;
  console.log(`${name}: ${successes} of ${SEEDS}`);
}
