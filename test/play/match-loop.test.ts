import { expect, test } from 'vitest';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { game } from '../../src/games/arena/game';
import { LiveLoop, MATCH_BEAT_MS } from '../../src/play/live-loop';
import { contestantsOf, resultText } from '../../src/ui/game-view/match/contestants';

const open = (options) => new LiveLoop(new RecordedGame(game, parseSetup(game, { seed: 1, options })));

function runUntil(loop, isDone) {
  let frames = 0;
  for (; !isDone(); frames++) {
    if (frames > 20_000) throw new Error('It never happened.');
    loop.tick(20);
  }
  return frames;
}

test('each round waits for a press and counts down, and the press is the first move', () => {
  const loop = open({ players: 2, rivals: 0 });
  for (let round = 0; round < 2; round++) {
    const { step } = loop.run.world;
    loop.tick(5000);
    expect(loop.phase).toBe('ready');
    loop.command('left', { seat: 1 });
    expect([loop.phase, loop.countdown]).toEqual(['paused', 3]);
    expect(runUntil(loop, () => loop.run.world.step > step) * 20).toBeGreaterThan(3 * MATCH_BEAT_MS);
    expect(loop.state().snakes.map(({ heading }) => heading)).toEqual(['up', 'left']);
    runUntil(loop, () => loop.phase === 'ready');
  }
});

test('a round without people hurries, and skipping it gives the same round sooner', () => {
  const [watched, skipped] = [false, true].map((skips) => {
    const loop = open({});
    loop.command('right');
    runUntil(loop, () => loop.isHurrying);
    expect(loop.stepMs).toBe(45);
    if (skips) loop.skipRound();
    const frames = runUntil(loop, () => loop.roundEnd);
    expect(loop.stepMs).toBe(135);
    return { frames, recording: loop.run.save() };
  });
  expect(skipped.recording).toEqual(watched.recording);
  expect(skipped.frames * 10).toBeLessThan(watched.frames);
});

test('a feast never hurries, and names whoever ate most', () => {
  const loop = open({ mode: 'feast', skill: 'easy' });
  loop.command('right');
  runUntil(loop, () => loop.isHurrying || loop.mode.value === 'finished');
  expect(loop.phase).toBe('over');
  const scores = loop.run.world.players.map(({ score }) => score);
  const contestants = contestantsOf(4, [{ profile: 0 }]);
  expect(resultText(loop.run, contestants)).toContain(contestants[scores.indexOf(Math.max(...scores))].name);
});

test('no two seats have one snake, whatever the people chose', () => {
  const contestants = contestantsOf(6, [
    { profile: 0, name: 'Ann', look: 1 },
    { profile: 1, look: 99 },
    { profile: 3, look: 1 },
  ]);
  expect(contestants.slice(0, 3).map(({ name }) => name)).toEqual(['Ann', 'Player 2', 'Player 4']);
  expect(contestants[0].look).toBe(1);
  expect(new Set(contestants.map(({ look }) => look)).size).toBe(6);
});
