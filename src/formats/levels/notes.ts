import { excerpt } from '../../engine/input-error';
import { type Message, type MessageCode, type MessageParams, message } from '../../engine/message';
import { LONGEST_NAME, shortName } from '../../engine/names';
import type { Line } from './lines';

const MOST_WARNINGS = 50;
const MOST_NAMED = 6;

/** Gathers warnings, so that a thousand levels with the same fault give one line. */
export class Notes {
  /** The name that the file gives its levels as a pack. */
  packName = '';
  private readonly notes = new Map<string, { warning: Message; levels: Set<number> }>();

  /** `level` is null for a warning about the whole file. */
  add(level: number | null, code: MessageCode, params?: MessageParams): void {
    const key = code + JSON.stringify(params);
    const note = this.notes.get(key) ?? { warning: message(code, params), levels: new Set() };
    if (level !== null) note.levels.add(level);
    this.notes.set(key, note);
  }

  /** The name as it is kept, with a warning if that is not all of it. */
  name(level: number | null, given: string): string {
    if (given.length > LONGEST_NAME) this.add(level, 'levelFile.nameCut', { most: LONGEST_NAME });
    return shortName(given);
  }

  /** Names the text that stands around the levels, such as a title. A `;` comment is meant to be left out. */
  skip(lines: readonly Line[]): void {
    const [first, ...rest] = lines.filter((line) => /^\s*[^\s,;\ufffd]/.test(line.text));
    if (!first) return;
    const [text, last] = [excerpt(first.text.trim()), rest.at(-1)?.number ?? 0];
    this.add(null, 'levelFile.skipped', { line: first.number, text, more: rest.length, last });
  }

  list(): Message[] {
    const shown = [...this.notes.values()]
      .slice(0, MOST_WARNINGS)
      .map(({ warning, levels }) =>
        levels.size === 0
          ? warning
          : message('levelFile.inLevels', { ...levelNumbers([...levels]), warning }),
      );
    const count = this.notes.size - shown.length;
    return count > 0 ? [...shown, message('levelFile.moreWarnings', { count })] : shown;
  }
}

/** For a message about some levels: their `count`, and their `numbers`, such as "2–5, 9". */
export function levelNumbers(numbers: readonly number[]): MessageParams {
  const runs: [first: number, last: number][] = [];
  for (const number of [...numbers].sort((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && number <= run[1] + 1) run[1] = number;
    else runs.push([number, number]);
  }
  const more = runs.splice(MOST_NAMED).reduce((sum, [first, last]) => sum + last - first + 1, 0);
  const named = runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
  return { count: numbers.length, numbers: more > 0 ? message('levelFile.andMore', { named, more }) : named };
}
