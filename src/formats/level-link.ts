import * as v from 'valibot';
import { InputError } from '../engine/input-error';
import type { Level } from '../engine/level';
import { MAX_FILE_BYTES } from '../engine/level-limits';
import type { Recording } from '../engine/recording';
import { parseAddress } from './address';
import { type Challenge, ChallengeSchema } from './challenge';
import { byteLength } from './decode';
import { findLink } from './find-link';
import { readyToPlay } from './levels/fit';
import { checkFileSize } from './levels/lines';
import { Notes } from './levels/notes';
import { type LevelFile, readLevels } from './levels/read';
import { readText, writeText } from './levels/text';
import { pack, unpack } from './link-code';
import { readReplay, writeReplay } from './replay-file';

/** Who sends a single level, and their run on it if they have one. */
export interface LevelChallenge {
  readonly challenge: Challenge;
  readonly recording?: Recording;
}

/** A challenge is two comments above the level, which any reader of the text passes over. */
const [SENDER, RUN] = ['; challenge ', '; challenge-run '];
const CHALLENGE_LINES = /^; challenge(-run)? \{.*\n/gm;

function writeChallenge({ challenge, recording }: LevelChallenge): string {
  const run = recording && RUN + writeReplay({ ...recording, setup: { ...recording.setup, layouts: [] } });
  return `${SENDER}${JSON.stringify(challenge)}\n${run ?? ''}`;
}

function readChallenge(text: string, levels: readonly Level[]): LevelChallenge | undefined {
  const [sender, run = ''] = text.split('\n', 2);
  if (!sender.startsWith(`${SENDER}{`) || levels.length !== 1) return undefined;
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), ChallengeSchema), sender.slice(SENDER.length));
  if (!read.success) throw new InputError('link.damaged');
  if (!run.startsWith(RUN)) return { challenge: read.output };
  const recording = readReplay(run.slice(RUN.length));
  return {
    challenge: read.output,
    recording: { ...recording, setup: { ...recording.setup, layouts: readyToPlay(levels) } },
  };
}

/** The code in `#/level/<code>`: our text format, packed. */
export async function packLevels(
  levels: readonly Level[],
  packName = '',
  sent?: LevelChallenge,
): Promise<string> {
  const text = (sent ? writeChallenge(sent) : '') + writeText(levels, packName);
  checkFileSize(byteLength(text));
  return pack(text);
}

/** `name` is the pack's, or ''. Whether a challenge's run reaches its score is for a `Playback` to find. */
export async function unpackLevels(
  code: string,
): Promise<{ levels: Level[]; name: string; sent?: LevelChallenge }> {
  const notes = new Notes();
  const text = await unpack(code, MAX_FILE_BYTES);
  const levels = readText(text, notes);
  return { levels, name: notes.packName, sent: readChallenge(text, levels) };
}

/** Pasted text: the levels themselves, or a message with a link to them. */
export async function readPasted(text: string, options?: { asDrawn: boolean }): Promise<LevelFile> {
  checkFileSize(text.length / 2);
  // A level may credit its source with a link.
  const link = findLink(
    text.replace(/^[ >]{0,9}(;|(pack|name|author|comment) *[:=]|.{0,9}"(name|levels)":).*/gim, ''),
  );
  const { screen, path } = parseAddress(link ?? '');
  if (screen === 'level')
    return readLevels((await unpack(path[0] ?? '', MAX_FILE_BYTES)).replace(CHALLENGE_LINES, ''), options);
  try {
    return readLevels(text, options);
  } catch (error) {
    throw link && (error as InputError).code === 'levelFile.unknown'
      ? new InputError('link.notLevel')
      : error;
  }
}
