import { parseArgs } from 'node:util';
import { InputError, oneOf, quote } from '../engine/input-error';

export interface Arguments<Flag extends string> {
  readonly words: readonly string[];
  /** The last value given for the flag. */
  get(flag: Flag): string | undefined;
  all(flag: Flag): string[];
}

/** Every flag takes a value. `parseArgs` only splits them, since its own messages are written for programmers. */
export function readArguments<Flag extends string>(
  command: string,
  args: readonly string[],
  flags: readonly Flag[],
  maxWords: number,
): Arguments<Flag> {
  const options = Object.fromEntries(flags.map((flag) => [flag, { type: 'string' as const }]));
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  for (const { name, rawName, value } of given) {
    if (!flags.includes(name as Flag)) {
      const known = flags.length === 0 ? 'none' : oneOf(flags.map((flag) => `--${flag}`));
      throw new InputError(`${command} has no flag ${quote(rawName)}. It takes ${known}.`);
    }
    if (!value || value.startsWith('--')) throw new InputError(`${rawName} needs a value.`);
  }
  if (positionals.length > maxWords)
    throw new InputError(
      `${command} does not know what to do with ${quote(positionals[maxWords])}. See snake-garden --help.`,
    );
  const all = (flag: Flag): string[] =>
    given.filter(({ name }) => name === flag).map(({ value }) => value as string);
  return { words: positionals, get: (flag) => all(flag).at(-1), all };
}
