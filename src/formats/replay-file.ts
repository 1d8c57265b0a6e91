import * as v from 'valibot';
import { hash } from '../engine/hash';
import { InputError } from '../engine/input-error';
import { inputsFit } from '../engine/inputs';
import { type Recording, RecordingSchema } from '../engine/recording';
import type { Setup } from '../engine/setup';
import { type Challenge, ChallengeSchema } from './challenge';
import { checkFileSize, type FileFormat, parsePart, readJsonFile, writeJsonFile } from './json-file';

export const REPLAY_FILE: FileFormat = { noun: 'replay', version: 1, maxMebibytes: 4 };
export const MAX_REPLAY_STEPS = 2_000_000;

/** Playing it again cannot reveal a change, such as to the speed, that leaves every step the same. This does. */
function sealOf(
  { game, rules, seed, level, options, layouts, pack, puzzleDate }: Setup,
  assist = false,
): number {
  const chosen = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  const gardens = layouts.flatMap(({ pieces, puzzle, par }) =>
    pieces ? [pieces.map(({ kind, at }) => [kind, at]), puzzle, par] : [],
  );
  return hash(
    [
      game,
      rules,
      seed,
      level,
      chosen.sort(),
      layouts.map(({ rows }) => rows),
      ...gardens,
      ...(pack ? ['pack'] : []),
      ...(puzzleDate ? [puzzleDate] : []),
      ...(assist ? ['assist'] : []),
    ].join('|'),
  );
}

function checkSteps(steps: number): void {
  if (steps > MAX_REPLAY_STEPS) throw new InputError('file.tooManySteps', { most: MAX_REPLAY_STEPS });
}

/** Throws an `InputError` for a game past the limits, which nobody could open. */
export function writeReplay(recording: Recording, challenge?: Challenge): string {
  const { setup, inputs, steps, score, check, assist, hinted, people } = recording;
  checkSteps(steps);
  const text = writeJsonFile(REPLAY_FILE, {
    score,
    steps,
    check,
    seal: sealOf(setup, assist),
    ...(assist && { assist }),
    hinted,
    people,
    setup,
    challenge,
    inputs,
  });
  checkFileSize(REPLAY_FILE, text.length);
  return text;
}

/** Throws an `InputError`. Whether the game reaches the score that it claims is for a `Playback` to find. */
export function readReplay(text: string): Recording {
  return readSharedReplay(text).recording;
}

/** The same, with the challenge that it came as, if any. */
export function readSharedReplay(text: string): { recording: Recording; challenge?: Challenge } {
  const extras = v.looseObject({ seal: v.number(), challenge: v.optional(ChallengeSchema) });
  const content = readJsonFile(REPLAY_FILE, extras, text);
  const recording = parsePart(REPLAY_FILE, RecordingSchema, content);
  checkSteps(recording.steps);
  if (content.seal !== sealOf(recording.setup, recording.assist)) throw new InputError('file.setupChanged');
  if (!inputsFit(recording.inputs, recording.steps)) throw new InputError('file.inputsChanged');
  return { recording, challenge: content.challenge };
}
