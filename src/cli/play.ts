import { COMMANDS, type Command, isCommand } from '../engine/command';
import { InputError, quote } from '../engine/input-error';
import { isFinished } from '../engine/scene';
import { readArguments } from './arguments';
import { printState } from './output';
import { recording } from './record';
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

function parseLine(line: string, number: number): Command | null {
  const word = line.trim().toLowerCase();
  if (line.length > MAX_LINE_LENGTH)
    throw new InputError(
      `Line ${number} is longer than ${MAX_LINE_LENGTH} characters. Give one command a line.`,
    );
  if (word === '') return null;
  if (isCommand(word)) return word;
  throw new InputError(
    `Line ${number}: ${quote(line)} is not a command. Use ${COMMANDS.join(', ')}, or an empty line for straight on.`,
  );
}

export async function playCommand(words: string[]): Promise<void> {
  const args = readArguments('play', words, GAME_FLAGS, 1);
  const run = await startGame(args);
  await recording(run, args.get('record'), async () => {
    if (!(await printState(run)) || isFinished(run.world)) return;
    let number = 0;
    for await (const line of readLines()) {
      run.step(parseLine(line, ++number));
      if (!(await printState(run)) || isFinished(run.world)) return;
    }
  });
}
