import type { Command } from '../../../src/engine/command';
import { allEdges } from '../../../src/engine/field';
import { parseSetup } from '../../../src/engine/parse-setup';
import { RecordedGame } from '../../../src/engine/recorded-game';
import { isFinished, sceneOf } from '../../../src/engine/scene';
import { levelOf, openRows } from '../../../src/formats/levels/blank';
import { loadGame } from '../../../src/games';

/** A game whose commands are known beforehand, so that no thinking is timed with it. */
export interface Script {
  readonly run: RecordedGame;
  /** The command for the run's next step. */
  next(): Command | null;
}

const SEED = 7;

/** The autopilot's commands for the standard game, up to that many steps. Each call of `begin` starts it afresh. */
export async function piloted(
  id: string,
  steps: number,
  level = 1,
): Promise<{ steps: number; begin(): Script }> {
  const game = await loadGame(id);
  const setup = parseSetup(game, { seed: SEED, level });
  const pilot = game.createPilot(setup.options);
  const run = new RecordedGame(game, setup);
  const commands: (Command | null)[] = [];
  while (commands.length < steps && !isFinished(run.world)) {
    const command = pilot(sceneOf(run.world));
    commands.push(command);
    run.step(command);
  }
  return {
    steps: commands.length,
    begin() {
      const run = new RecordedGame(game, setup);
      return { run, next: () => commands[run.world.step] };
    },
  };
}

export interface Coil {
  /** The two games whose field can be any size. */
  readonly game: 'classic' | 'bug-hunt';
  readonly side: number;
  readonly length: number;
}

/** A snake of that length on a square field that wraps. It winds through every cell in turn, and so never crashes. */
export async function coiled({ game: id, side, length }: Coil): Promise<Script> {
  const game = await loadGame(id);
  const requests = {
    classic: {
      options: { walls: 'wrap', speed: 'fast', apples: 5, bonus: true },
      layouts: [levelOf(openRows(side, side), { start: [2, 0] })],
    },
    'bug-hunt': { options: { width: side, height: side, size: 3, grow: 1, maxSize: 9999 } },
  };
  const run = new RecordedGame(game, parseSetup(game, { seed: SEED, ...requests[id] }));
  const { world } = run;
  const next = (): Command | null => {
    // The body that it starts with lies in the first row already.
    const along = (world.step + 2) % side;
    return along === 0 ? 'right' : along === side - 1 ? 'down' : null;
  };
  const [snake] = world.snakes;
  snake.owed = length - snake.length;
  while (snake.length < length && !isFinished(world)) run.step(next());
  snake.owed = 0;
  return { run, next };
}

/** Six snakes of forty cells in Arena, each going straight along a row of its own on a field that wraps. */
export async function sixAbreast(): Promise<Script> {
  const game = { ...(await loadGame('arena')), rival: () => null };
  const moreStarts = [1, 2, 3, 4, 5].map((row) => ({
    start: [2, 2 + row * 4] as const,
    heading: 'right' as const,
  }));
  const layouts = [
    levelOf(openRows(60, 25), { edges: allEdges('wrap'), start: [2, 2], heading: 'right', moreStarts }),
  ];
  const options = { rivals: 5, mode: 'feast', powerUps: false };
  const run = new RecordedGame(game, parseSetup(game, { seed: SEED, options, layouts }));
  for (const snake of run.world.snakes) snake.owed = 37;
  while (run.world.step < 37) run.step(null);
  return { run, next: () => null };
}
