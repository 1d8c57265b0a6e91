import * as v from 'valibot';
import { excerpt, InputError } from '../engine/input-error';
import { type Message, message } from '../engine/message';
import { withoutPadding } from './decode';

/** One of our own files: a JSON object that begins by naming its format and version. */
export interface FileFormat {
  /** A replay calls itself `snake-garden-replay`. */
  readonly noun: 'replay' | 'backup';
  readonly version: number;
  readonly maxMebibytes: number;
}

const PREFIX = 'snake-garden-';

export function checkFileSize({ noun, maxMebibytes }: FileFormat, bytes: number): void {
  if (bytes > maxMebibytes * 2 ** 20) throw new InputError('file.tooLarge', { noun, maxMebibytes });
}

export function writeJsonFile({ noun, version }: FileFormat, content: object): string {
  return `${JSON.stringify({ format: PREFIX + noun, version, ...content })}\n`;
}

function parseJson({ noun }: FileFormat, text: string): unknown {
  // `trim` also takes off a byte order mark. Chats put a file in a fence.
  const json = withoutPadding(text)
    .trim()
    .replace(/^```\w*|```$/g, '');
  if (json === '') throw new InputError('file.empty', { noun });
  try {
    return JSON.parse(json);
  } catch {
    const opening = `{"format":"${PREFIX}${noun}"`;
    const start = json.slice(0, 200).replace(/\s/g, '');
    if (!opening.startsWith(start) && !start.includes(opening.slice(1))) return null;
    throw new InputError('file.cutShort', { noun });
  }
}

export function newerFileError({ noun }: FileFormat): InputError {
  return new InputError('file.newer', { noun });
}

/** A record of a backup: the part of the player's data that it belongs to, and its place in the file. */
interface Place {
  readonly part: Message;
  readonly name: string;
}

function partOf(field: string): Message {
  if (/^setup\b/.test(field)) return message('file.part.setup');
  if (/^(inputs|steps)\b/.test(field)) return message('file.part.moves');
  return message(/^(score|check|seal|assist|hinted)\b/.test(field) ? 'file.part.result' : 'file.part.header');
}

/** `place` is where the value stands in the file, if it is not the whole. */
export function parsePart<T>(
  { noun }: FileFormat,
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
  place?: Place,
): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = [place?.name, v.getDotPath(issue)].filter(Boolean).join('.');
  throw new InputError(issue.input === undefined ? 'file.partMissing' : 'file.partWrong', {
    noun,
    part: place?.part ?? partOf(field),
    field: excerpt(field),
  });
}

/** Throws an `InputError` that says what the text is instead. */
export function readJsonFile<T>(format: FileFormat, schema: v.GenericSchema<unknown, T>, text: string): T {
  checkFileSize(format, text.length);
  const content = parseJson(format, text);
  const name = (content as { format?: unknown } | null)?.format;
  if (name !== PREFIX + format.noun) {
    const isOurs = name === `${PREFIX}replay` || name === `${PREFIX}backup`;
    throw new InputError(isOurs ? 'file.otherKind' : 'file.notOurs', { noun: format.noun });
  }
  const header = v.object({ version: v.pipe(v.number(), v.minValue(1)) });
  if (parsePart(format, header, content).version > format.version) throw newerFileError(format);
  return parsePart(format, schema, content);
}
