// How hard Serpentine's levels are, and how quick its rules: node scripts/run.js scripts/measure/serpentine.ts

import type { Pilot } from '../../src/engine/game';
import { parseSetup } from '../../src/engine/parse-setup';
import { restore } from '../../src/engine/playback';
import { RecordedGame } from '../../src/engine/recorded-game';
import { isFinished } from '../../src/engine/scene';
import { game } from '../../src/games/serpentine/game';
import { LAST_LEVEL } from '../../src/games/serpentine/layouts';
import { createPilot } from '../../src/games/serpentine/pilot';
import { clearedRounds, playLevel, simplePlayer } from '../../test/support/serpentine-players';

const SEEDS = 200;
const LAPSES = 40;

function report(
  name: string,
  player: (seed: number) => Pilot,
  levels: readonly number[],
  lives: number,
): void {
  console.log(`${name}, ${lives} ${lives === 1 ? 'life' : 'lives'}`);
  for (const level of levels) {
    const steps = clearedRounds(player, level, SEEDS, lives).sort((one, other) => one - other);
    console.log(
      `  level ${level}: clears ${steps.length} of ${SEEDS}, median ${steps[steps.length >> 1] ?? '-'} steps`,
    );
  }
}

report('Simple player', (seed) => simplePlayer(seed), [1, 21, 41, 61, 81], 1);
report(
  `Simple player missing ${LAPSES}% of its steps`,
  (seed) => simplePlayer(seed, LAPSES),
  [1, 2, 5, 10, 20],
  3,
);
report('Autopilot', createPilot, [1, 20, 41, 81], 3);

const unbeaten = Array.from({ length: LAST_LEVEL }, (_, index) => index + 1).filter((level) => {
  for (let seed = 1; seed <= SEEDS; seed++)
    if (playLevel(createPilot(), level, seed, 3).cleared) return false;
  return true;
});
console.log(`Levels that the autopilot clears on no seed: ${unbeaten.join(', ') || 'none'}`);

const recordings = Array.from({ length: 20 }, (_, seed) => {
  const run = new RecordedGame(game, parseSetup(game, { seed }));
  const pilot = createPilot();
  while (!isFinished(run.world) && run.world.step < 20_000) run.step(pilot(run.world));
  return run.save();
});
const began = process.cpuUsage();
for (const recording of recordings) restore(game, recording);
const { user, system } = process.cpuUsage(began);
const steps = recordings.reduce((sum, recording) => sum + recording.steps, 0);
console.log(
  `Restoring ${steps} steps: ${Math.round((steps / (user + system)) * 1e6)} a second of processor time`,
);
