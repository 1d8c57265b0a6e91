import { expect, test } from 'vitest';
import { parseSetup } from '../../src/engine/parse-setup';
import { restore } from '../../src/engine/playback';
import { RecordedGame } from '../../src/engine/recorded-game';
import { readReplay, writeReplay } from '../../src/formats/replay-file';
import { queryOf, raceAgainst, setupFor } from '../../src/play/launch';
import { scoreTable } from '../../src/play/score-table';
import { trailOne, trailTwo, trailWithBonus } from '../support/trail';

function record(game, options = {}) {
  const run = new RecordedGame(game, parseSetup(game, { seed: 1, options }));
  for (const command of ['up', null, 'left']) run.step(command);
  return readReplay(writeReplay(run.save()));
}
const keyOf = (game, { setup }) => scoreTable(game, setup, false).key;

test('a recording is played, and carried on, by the rules and options of its own version', () => {
  const old = restore(trailTwo, record(trailOne, { retired: true }));
  old.step(null);
  expect(old.save()).toMatchObject({ score: 4, setup: { rules: 1, options: { retired: true } } });
  expect(restore(trailTwo, record(trailTwo)).world.score).toBe(30);
  expect(() => record(trailTwo, { retired: true })).toThrow('There is no option "retired"');
});

test('a recording from newer rules is refused', () => {
  expect(() => restore(trailOne, record(trailTwo))).toThrow('played with a newer version of Snake Garden');
});

test('score tables keep versions apart, and a key with no version means the first', () => {
  expect(keyOf(trailTwo, record(trailOne))).toBe('');
  expect(keyOf(trailTwo, record(trailTwo))).toBe('@rules=2');
});

test('a ghost is raced under its own rules', async () => {
  expect((await setupFor(trailTwo, raceAgainst(record(trailOne)))).rules).toBe(1);
  expect((await setupFor(trailTwo, {})).rules).toBe(2);
});

test('a new option that defaults to the old behaviour changes no replay, save, score key or link', () => {
  const old = record(trailOne, { retired: true });
  const carriedOn = restore(trailWithBonus, old).save();
  expect(carriedOn).toMatchObject({ score: old.score, check: old.check, inputs: old.inputs });
  expect(keyOf(trailWithBonus, carriedOn)).toBe('retired=true');
  expect(queryOf(trailWithBonus, carriedOn.setup.options)).toBe('retired=true');
});
