import * as v from 'valibot';
import { allEdges, type Point } from '../../engine/field';
import { excerpt, InputError } from '../../engine/input-error';
import { type Level, LevelSchema } from '../../engine/level';
import { type Message, message } from '../../engine/message';
import { piecesOf } from '../../engine/pieces';
import { withCell } from './blank';
import { checkCount, type Line } from './lines';
import type { Notes } from './notes';

const FileSchema = v.object({
  name: v.fallback(v.string(), ''),
  levels: v.array(v.record(v.string(), v.unknown())),
});
const FlowersSchema = v.object({ flowers: v.optional(v.array(v.tuple([v.number(), v.number()])), []) });

/** `rows` has only `#` and `.`, as in a game's state, so `flowers` says which solid cells are flowers. */
export function writeJson(levels: readonly Level[], packName = ''): string {
  const plain = levels.map(
    ({
      number,
      name,
      width,
      height,
      rows,
      edges,
      start,
      heading,
      moreStarts,
      warps,
      author,
      pieces,
      puzzle,
      par,
    }) => ({
      number,
      name,
      width,
      height,
      rows: rows.map((row) => row.replaceAll('*', '#')),
      edges,
      start,
      heading,
      warps,
      author,
      moreStarts,
      pieces: pieces && piecesOf({ rows, pieces }),
      puzzle,
      par,
      flowers: rows.flatMap((row, y) => [...row.matchAll(/\*/g)].map(({ index }): Point => [index, y])),
    }),
  );
  // Written bare, these two would read as a file's own mark and as a damaged letter.
  return `${JSON.stringify({ name: packName || undefined, levels: plain })
    .replaceAll('\ufeff', '\\ufeff')
    .replaceAll('\ufffd', '\\ufffd')}\n`;
}

export function isJson(lines: readonly string[]): boolean {
  return /^(\{\s*("|\}|$)|\[\s*[{\]])/.test(lines.slice(0, 2).join(''));
}

export function readJson(lines: readonly Line[], notes: Notes): Level[] {
  const file = v.safeParse(FileSchema, parse(lines.map((line) => line.text).join('\n')));
  if (!file.success) throw new InputError('levelJson.noList');
  notes.packName = notes.name(null, file.output.name);
  checkCount(file.output.levels.length);
  return file.output.levels.map(({ flowers, ...given }, index) => {
    const defaults = {
      number: index + 1,
      name: '',
      author: '',
      edges: allEdges('deadly'),
      start: null,
      heading: 'right',
      warps: [],
    };
    const level = check(LevelSchema, { ...defaults, ...given }, index + 1);
    for (const key of Object.keys(given))
      if (!(key in level)) notes.add(level.number, 'levelJson.unusedKey', { key: excerpt(key) });
    for (const name of [given.name, given.author]) notes.name(level.number, String(name ?? ''));
    const rows = [...level.rows];
    for (const [x, y] of check(FlowersSchema, { flowers }, index + 1).flowers) {
      if (rows[y]?.[x] === '#') rows[y] = withCell(rows[y], x, '*');
      else notes.add(level.number, 'levelJson.strayFlower');
    }
    const pieces = piecesOf(level);
    if (pieces.length < (level.pieces?.length ?? 0)) notes.add(level.number, 'levelFile.strayPiece');
    return { ...level, rows, ...(level.pieces && { pieces }) };
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError('levelJson.damaged', { detail: (error as Error).message.replace(/\p{Cc}/gu, ' ') });
  }
}

/** The validator names types in English. Anything else that it says is a value or a range. */
function typeName(said: string): Message | string {
  const type = said.toLowerCase();
  return ['number', 'string', 'array', 'object', 'boolean'].includes(type)
    ? message('levelJson.type', { type })
    : excerpt(said);
}

function check<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, level: number): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const [key, index] = issue.path?.map((step) => step.key) ?? [];
  if (key === 'rows' && typeof index === 'number')
    throw new InputError('levelJson.badRow', { level, row: index + 1 });
  const path = v.getDotPath(issue);
  if (path === null) throw new InputError('levelJson.misfit', { level });
  if (issue.input === undefined) throw new InputError('levelJson.missing', { level, path });
  const isText = typeof issue.input === 'string';
  const [expected, found] = [
    typeName(String(issue.expected)),
    isText ? excerpt(issue.input) : typeName(issue.received),
  ];
  throw new InputError(isText ? 'levelJson.wrongText' : 'levelJson.wrong', { level, path, expected, found });
}
