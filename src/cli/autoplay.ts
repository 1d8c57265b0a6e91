import type { GameEvent } from '../engine/events';
import { message } from '../engine/message';
import { parseWholeNumber } from '../engine/options';
import type { RecordedGame } from '../engine/recorded-game';
import { isFinished, sceneOf } from '../engine/scene';
import { MAX_REPLAY_STEPS } from '../formats/replay-file';
import { readArguments, TEXT } from './arguments';
import { printError, printState } from './output';
import { watchProgress } from './progress';
import { hearSignals, recording } from './record';
import { GAME_FLAGS, startGame } from './start-game';

function clearsLastLevel({ game }: RecordedGame, event: GameEvent): boolean {
  if (event.type !== 'round-end' || event.outcome === 'life-lost') return false;
  return event.outcome === 'all-cleared' || event.level === game.levels;
}

async function autoplay(run: RecordedGame, steps: number | null): Promise<void> {
  const { world } = run;
  const pilots = Array.from({ length: run.people }, (_, seat) =>
    run.game.createPilot(run.setup.options, seat),
  );
  const isGettingOn = watchProgress();
  while (!isFinished(world) && world.step !== steps) {
    if (steps === null && !isGettingOn(world))
      return printError(message('cli.endless', { steps: world.step }));
    const before = world.step;
    const events = run.step(...pilots.map((pilot) => pilot(sceneOf(world))));
    if (events.some((event) => clearsLastLevel(run, event))) return;
    if (world.step === before) return printError(message('cli.noMove', { steps: before }));
    await hearSignals();
  }
}

export async function autoplayCommand(words: string[]): Promise<void> {
  const { values, positionals } = readArguments('autoplay', words, { ...GAME_FLAGS, steps: TEXT }, 1);
  const most = values.record === undefined ? 1_000_000_000 : MAX_REPLAY_STEPS;
  const steps = values.steps === undefined ? null : parseWholeNumber('steps', values.steps, 0, most);
  const run = await startGame(positionals[0], values);
  await recording(run, values, async () => {
    await autoplay(run, steps);
    await printState(run);
  });
}
