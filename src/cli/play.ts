import { COMMANDS, type Commands, isCommand } from '../engine/command';
import { excerpt, InputError } from '../engine/input-error';
import type { RecordedGame } from '../engine/recorded-game';
import { isFinished } from '../engine/scene';
import { readArguments } from './arguments';
import { printState } from './output';
import { hearSignals, recording } from './record';
import { GAME_FLAGS, startGame } from './start-game';

const MAX_LINE_LENGTH = 1000;

/** Unlike `readline`, it reads no further ahead than it is asked to, and gives up on a line that never ends. */
async function* readLines(): AsyncGenerator<string> {
  let rest = '';
  let endedInReturn = false;
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const text: string = endedInReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    endedInReturn = text.endsWith('\r');
    const lines = (rest + text).split(/\r\n|\r|\n/);
    rest = lines.pop() as string;
    yield* lines;
    if (rest.length > MAX_LINE_LENGTH) break;
  }
  if (rest !== '') yield rest;
}

/** A line has a command for each person, parted by commas. */
function parseLine(line: string, number: number, { people, canUndo }: RecordedGame): Commands {
  if (line.length > MAX_LINE_LENGTH) throw new InputError('cli.longLine', { number, most: MAX_LINE_LENGTH });
  const parts = line.split(',');
  if (parts.length > people)
    throw new InputError('cli.manyCommands', { number, text: excerpt(line), people });
  const known = COMMANDS.filter((command) => command !== 'undo' || canUndo);
  return parts.map((part) => {
    const word = part.trim().toLowerCase();
    if (word === '' || (isCommand(word) && known.includes(word))) return word || null;
    throw new InputError('cli.badCommand', { number, text: excerpt(part), commands: known.join(', ') });
  });
}

export async function playCommand(words: string[]): Promise<void> {
  const { values, positionals } = readArguments('play', words, GAME_FLAGS, 1);
  const run = await startGame(positionals[0], values);
  await recording(run, values, async () => {
    if (!(await printState(run)) || isFinished(run.world)) return;
    let number = 0;
    for await (const line of readLines()) {
      run.step(...parseLine(line, ++number, run));
      await hearSignals();
      if (!(await printState(run)) || isFinished(run.world)) return;
    }
  });
}
