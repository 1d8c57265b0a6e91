import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cleanName } from '../../src/engine/names';
import { parseSetup } from '../../src/engine/parse-setup';
import { Playback, restore } from '../../src/engine/playback';
import { RecordedGame } from '../../src/engine/recorded-game';
import { compareRuns, leadOver } from '../../src/engine/run-result';
import { sceneOf } from '../../src/engine/scene';
import { parseAddress } from '../../src/formats/address';
import { packReplay } from '../../src/formats/challenge-link';
import { findLink } from '../../src/formats/find-link';
import { readPasted, unpackLevels } from '../../src/formats/level-link';
import { unpack } from '../../src/formats/link-code';
import { readSharedReplay } from '../../src/formats/replay-file';
import { loadGame } from '../../src/games';
import { checkDayOf } from '../../src/play/checked-challenge';
import { dailyGame, dailyTwist } from '../../src/play/daily';
import { splitsOf } from '../../src/play/splits';

const LINKS = JSON.parse(readFileSync('test/fixtures/stored/challenge-links-v1.json', 'utf8'));
const codeOf = (message) => parseAddress(findLink(message)).path[0];
const open = async (message) => readSharedReplay(await unpack(codeOf(message), 2 ** 20));
const classic = await loadGame('classic');

function threeMinutes(seed) {
  const run = new RecordedGame(classic, parseSetup(classic, { seed }));
  const pilot = classic.createPilot(run.world.options);
  while (run.world.step * run.world.stepMs < 180_000) run.step(pilot(sceneOf(run.world)));
  return run.save();
}

describe('version 1 of a challenge', () => {
  test('opens as a reply, after a mail program has wrapped and quoted it', async () => {
    const { recording, challenge } = await open(
      `Look!\n> ${LINKS.reply.match(/.{1,72}/g).join('\n> ')}.\n\nAnn`,
    );
    expect(restore(classic, recording).world.score).toBe(5);
    expect(challenge).toMatchObject({
      from: { name: 'Zoë', outfit: { hat: 'party' } },
      reply: { answers: { score: 3 }, rounds: [['tabc', 1]] },
    });
  });

  test('opens as a level with its maker’s run, and is imported as the level alone', async () => {
    const { levels, sent } = await unpackLevels(codeOf(LINKS.level));
    expect(restore(await loadGame('journey'), sent.recording).world.rating).toMatchObject({
      par: 4,
      stars: 3,
    });
    expect(sent.challenge.from.name).toBe('Zoë');
    expect(await readPasted(LINKS.level)).toMatchObject({ levels, warnings: [] });
  });
});

test('the longest reply with three minutes of Classic is under 1,000 characters', async () => {
  const id = () =>
    Array.from({ length: 3 }, (_, part) => (4e9 - 7919 ** 2 * (part + ids++)).toString(36)).join('');
  let ids = 1;
  const rounds = Array.from({ length: 8 }, (_, round) => [
    `${'mt'[round % 2]}${id().slice(0, 7)}`,
    round % 3 ? 1 : -1,
  ]);
  const from = {
    id: id(),
    name: 'Maximiliane Featherstone',
    outfit: { hat: 'antennae', pattern: 'patchwork' },
  };
  const reply = { to: id(), answers: { run: id().slice(0, 7), score: 61, steps: 1290 }, rounds };
  for (const seed of [4_000_000_001, 2, 3]) {
    const code = await packReplay(classic, threeMinutes(seed), { from, at: 1798766908123, reply });
    const link = `https://example.github.io/snake-garden/#/replay/${code}`;
    expect(link.length).toBeLessThan(1000);
  }
});

test.each([
  ['\u202eAnn\u2069\u2066 \n B\u0000', 'Ann B'],
  ['<b>x</b>', '<b>x</b>'],
  ['👩‍👩‍👧 می‌شود', '👩‍👩‍👧 می‌شود'],
  ['🐍'.repeat(30), '🐍'.repeat(24)],
  ['\u200d\u3164 ', ''],
])('the name %j is read as %j', (typed, name) => expect(cleanName(typed)).toBe(name));

test('runs are compared by score, or else by stars and then steps', () => {
  expect(leadOver({ score: 6, steps: 90 }, { score: 2, steps: 10 })).toEqual({ unit: 'score', by: 4 });
  expect(compareRuns({ score: 6, steps: 90 }, { score: 6, steps: 10 })).toBe(0);
  const garden = (stars, steps) => ({ score: 3, stars, steps });
  expect(leadOver(garden(2, 20), garden(3, 22))).toEqual({ unit: 'stars', by: -1 });
  expect(leadOver(garden(3, 20), garden(3, 22))).toEqual({ unit: 'steps', by: 2 });
  expect(compareRuns(garden(0, 2), garden(1, 200))).toBe(-1);
});

test('a run passes for a day’s game only with that day’s seed and options', async () => {
  const day = '2026-12-25';
  const game = await loadGame(dailyGame(day).game);
  const setup = parseSetup(game, { ...dailyGame(day), ...dailyTwist(game, day) });
  expect(() => checkDayOf({ day }, game, setup)).not.toThrow();
  expect(() => checkDayOf({ day }, game, { ...setup, seed: 1 })).toThrow('not the daily game');
  for (const other of ['2026-12-26', '2026-02-31', '9999-01-01'])
    expect(() => checkDayOf({ day: other }, game, setup)).toThrow('not the daily game');
});

test('Classic is timed to the step at which it has 25 and 50 apples', async () => {
  const recording = threeMinutes(2);
  const splits = await splitsOf(classic, recording, false);
  expect(splits.map(({ apples }) => apples)).toEqual([25, 50]);
  for (const { apples, steps, ms } of splits) {
    const scoreAt = (step) => new Playback(classic, recording).playTo(step).run.world.score;
    expect([scoreAt(steps - 1), scoreAt(steps), ms]).toEqual([apples - 1, apples, steps * 135]);
  }
});
