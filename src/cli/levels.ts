import { parseArgs } from 'node:util';
import { InputError, oneOf, quote } from '../engine/input-error';
import { checkLevel } from '../levels/checks';
import { writeJson } from '../levels/formats/json';
import { writeFields } from '../levels/formats/write-fields';
import type { Level } from '../levels/level';
import { MAX_FILE_BYTES } from '../levels/limits';
import { readLevels } from '../levels/read';
import { writeText } from '../levels/text';
import { readUpTo } from './files';

const WRITERS = new Map<string, (levels: Level[]) => string>([
  ['json', writeJson],
  ['text', writeText],
  [
    'fields',
    (levels) => {
      const { text, warnings } = writeFields(levels);
      warn(warnings);
      return text;
    },
  ],
]);
const USAGE = 'Use "levels convert FILE --to json|text|fields" or "levels check FILE".';

/** `args` are the words after `levels`. */
export async function levelsCommand(args: string[]): Promise<void> {
  const { positionals, values } = parse(args);
  const [action, path] = positionals;
  if ((action !== 'convert' && action !== 'check') || positionals.length !== 2) throw new InputError(USAGE);
  if (action === 'check') {
    if (values.to !== undefined) throw new InputError(`--to belongs to "levels convert". ${USAGE}`);
    for (const level of await readLevelFile(path, { asDrawn: true })) process.stdout.write(report(level));
    return;
  }
  const write = WRITERS.get(values.to?.toLowerCase() ?? '');
  if (!write) {
    const given = values.to === undefined ? '' : `, not ${quote(values.to)}`;
    throw new InputError(`--to must be ${oneOf([...WRITERS.keys()])}${given}.`);
  }
  process.stdout.write(write(await readLevelFile(path)));
}

function parse(args: string[]): { positionals: string[]; values: { to?: string } } {
  try {
    return parseArgs({ args, allowPositionals: true, options: { to: { type: 'string' } } });
  } catch (error) {
    throw new InputError(`${(error as Error).message.split(/\.\s/)[0]}. ${USAGE}`);
  }
}

/** Prints the file's warnings on standard error. The path `-` is standard input. */
export async function readLevelFile(path: string, options?: { asDrawn: boolean }): Promise<Level[]> {
  const { levels, warnings } = readLevels(readUpTo(path, MAX_FILE_BYTES), options);
  warn(warnings);
  return levels;
}

function warn(warnings: readonly string[]): void {
  for (const warning of warnings) process.stderr.write(`Warning: ${warning}\n`);
}

function report(level: Level): string {
  const title = `Level ${level.number}${level.name ? ` ${quote(level.name)}` : ''}`;
  const messages = checkLevel(level).map((problem) => problem.message);
  return (messages.length > 0 ? messages : ['OK']).map((message) => `${title}: ${message}\n`).join('');
}
