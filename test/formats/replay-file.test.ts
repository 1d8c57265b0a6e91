import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { COMMANDS } from '../../src/engine/command';
import { InputError } from '../../src/engine/input-error';
import { parseSetup } from '../../src/engine/parse-setup';
import { restore } from '../../src/engine/playback';
import { RecordedGame } from '../../src/engine/recorded-game';
import { MAX_REPLAY_STEPS, readReplay, writeReplay } from '../../src/formats/replay-file';
import { game } from '../../src/games/classic/game';

const REPLAY = readFileSync('test/fixtures/stored/replay-v1.json', 'utf8');
const changed = (patch) => JSON.stringify({ ...JSON.parse(REPLAY), ...patch });
const open = (text) => restore(game, readReplay(text));

it('opens the first version of the format', () => {
  expect(open(REPLAY).world).toMatchObject({ phase: 'over', score: JSON.parse(REPLAY).score });
});

it('reads what it wrote', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.constantFrom(null, ...COMMANDS), { size: 'medium' }),
      (seed, commands) => {
        const run = new RecordedGame(game, parseSetup(game, { seed, options: { walls: 'wrap' } }));
        for (const command of commands) run.step(command);
        expect(readReplay(writeReplay(run.save()))).toEqual(run.save());
      },
    ),
  );
});

it('reads it as an editor saves it again', () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = `\ufeff${JSON.stringify(JSON.parse(REPLAY), reversed, 2).replaceAll('\n', '\r\n')}\r\n\x1a`;
  expect(readReplay(text)).toEqual(readReplay(REPLAY));
});

it('knows it for cut short wherever it is cut', () => {
  for (let length = 1; length < REPLAY.trim().length; length++)
    expect(() => readReplay(REPLAY.slice(0, length))).toThrow('cut short');
});

it.each([
  ['\n', 'empty'],
  ['<html>', 'not a Snake Garden replay'],
  ['[]', 'not a Snake Garden replay'],
  [changed({ format: 'snake-garden-backup' }), 'backup, not a replay'],
  [changed({ version: 2 }), 'newer version'],
  [changed({ score: 999 }), 'claims a score of 999'],
  [changed({ inputs: undefined }), '"inputs" is missing'],
  [changed({ inputs: '99999999999999999999a' }), 'do not fit'],
  [changed({ steps: MAX_REPLAY_STEPS + 1 }), '2,000,000 steps'],
  [changed({ padding: ' '.repeat(4 * 2 ** 20) }), '4 MiB'],
  [REPLAY.replace('"speed":"normal"', '"speed":"fast"'), 'altered'],
])('says what is wrong (%#)', (text, message) => {
  expect(() => open(text)).toThrow(message);
});

it('gives the same game or a clear error, whatever is spliced in', () => {
  const { score } = JSON.parse(REPLAY);
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.stringMatching(/^[0-9a-k"{}[\],:.-]{0,3}$/),
  );
  fc.assert(
    fc.property(fc.nat(REPLAY.length), fc.nat(3), piece, (at, cut, text) => {
      try {
        return open(REPLAY.slice(0, at) + text + REPLAY.slice(at + cut)).world.score === score;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 3000 },
  );
});

it('takes every name that a room takes, and cleans it as a room does', () => {
  const names = ['🐍'.repeat(24), 'A\u202enn', 'b'.repeat(3000)];
  const { people } = readReplay(changed({ people: names.map((name, profile) => ({ profile, name })) }));
  expect(people.map(({ name }) => name)).toEqual([names[0], 'Ann', 'b'.repeat(24)]);
});
