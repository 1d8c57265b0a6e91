import { describe, expect, test, vi } from 'vitest';
import { Playback } from '../../src/engine/playback';
import { playerOf } from '../../src/engine/scene';
import { loadGame } from '../../src/games';
import { CHORD_MS } from '../../src/input/chords';
import { COUNTDOWN_BEAT_MS, FIRST_TURN_MS, LAST_MOMENT_MS, LiveLoop } from '../../src/play/live-loop';
import { playbackLoopOf } from '../../src/play/playback-loop';
import { start } from '../support/boards';

const [classic, slither, bugHunt] = await Promise.all(['classic', 'slither', 'bug-hunt'].map(loadGame));
const STEP_MS = 135;
const COUNTDOWN_MS = 3 * COUNTDOWN_BEAT_MS;

function pass(loop, ms) {
  for (let passed = 0; passed < ms; passed++) loop.tick(1);
}

/** A loop that has just taken its first step. */
function started(game = classic, options = {}) {
  const loop = new LiveLoop(start(game, options));
  loop.command(null);
  loop.tick(0);
  return loop;
}

/** The heading after each of the next steps. */
function headings(loop, steps) {
  return Array.from({ length: steps }, () => {
    const { step } = loop.scene;
    while (loop.scene.step === step) loop.tick(1);
    return playerOf(loop.scene).heading;
  });
}

test('it keeps its own time, with no picture, until the last who asked has let go', () => {
  vi.useFakeTimers();
  vi.stubGlobal('requestAnimationFrame', (frame) => setTimeout(() => frame(Date.now()), STEP_MS));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const loop = started(classic, { walls: 'wrap' });
  const stepsIn = (frames) => {
    const { step } = loop.scene;
    vi.advanceTimersByTime(frames * STEP_MS);
    return loop.scene.step - step;
  };
  const [stop, stopToo] = [loop.play(), loop.play()];
  stepsIn(1);
  expect(stepsIn(3)).toBe(3);
  stop();
  expect(stepsIn(3)).toBe(3);
  stopToo();
  expect([stepsIn(3), vi.getTimerCount()]).toEqual([0, 0]);
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test('nothing moves until the first input', () => {
  const loop = new LiveLoop(start(classic));
  pass(loop, 1000);
  expect(loop.state()).toMatchObject({ phase: 'ready', step: 0 });
  loop.command('up');
  loop.tick(0);
  expect(loop.state()).toMatchObject({ phase: 'playing', step: 1, snakes: [{ heading: 'up' }] });
});

describe('a newcomer’s first game', () => {
  function atTheWall() {
    const loop = started();
    loop.awaitsFirstTurn = true;
    pass(loop, 3000);
    expect([loop.phase, loop.isWaitingForTurn.value]).toEqual(['playing', true]);
    return loop;
  }

  test('waits before its crash, but not for ever', () => {
    const loop = atTheWall();
    pass(loop, FIRST_TURN_MS);
    expect([loop.phase, loop.isWaitingForTurn.value]).toEqual(['over', false]);
  });

  test('goes on at a turn, and does not wait again', () => {
    const loop = atTheWall();
    loop.command('turn-left');
    loop.tick(1);
    expect([loop.phase, loop.isWaitingForTurn.value]).toEqual(['playing', false]);
    pass(loop, 3000);
    expect(loop.phase).toBe('over');
  });
});

test('every step’s events are heard when several steps fall in one frame', () => {
  const recorded = start(slither);
  const happened = Array.from({ length: 60 }, () => recorded.step().map(({ type }) => type));
  const loop = playbackLoopOf(new Playback(slither, recorded.save()));
  const heard = [];
  loop.subscribe((update) => update.type === 'step' && heard.push(update.events.map(({ type }) => type)));
  loop.setSpeed(16);
  let mostInAFrame = 0;
  while (!loop.ended) {
    const before = heard.length;
    loop.tick(100);
    mostInAFrame = Math.max(mostInAFrame, heard.length - before);
  }
  expect(mostInAFrame).toBeGreaterThan(5);
  expect(heard).toEqual(happened);
});

describe('the turn queue', () => {
  test('two presses within a step make a U-turn', () => {
    const loop = started();
    loop.command('up');
    loop.command('left');
    expect(loop.frame().aims).toEqual(['up']);
    expect(headings(loop, 3)).toEqual(['up', 'left', 'left']);
    expect(loop.phase).toBe('playing');
  });

  test('a press that would change nothing takes no place', () => {
    const loop = started();
    for (const command of ['right', 'left', 'up', 'up', 'down', 'right']) loop.command(command);
    expect(headings(loop, 2)).toEqual(['up', 'right']);
  });

  test('the same turn button twice is two turns, and three turns are the most that wait', () => {
    const loop = started();
    for (const command of ['turn-left', 'turn-left', 'turn-right', 'turn-right']) loop.command(command);
    expect(headings(loop, 4)).toEqual(['up', 'left', 'up', 'up']);
  });

  test('two arrows either side of a step’s moment are still one diagonal', () => {
    const loop = started(bugHunt, { diagonals: true });
    pass(loop, loop.stepMs - 5);
    loop.command('up', { chord: 'opens' });
    pass(loop, CHORD_MS - 10);
    loop.command('up-left', { chord: 'completes' });
    expect(headings(loop, 2)).toEqual(['up-left', 'up-left']);
  });
});

describe('the last moment', () => {
  function atTheEdge() {
    const loop = started();
    while (loop.state().snakes[0].cells[0][0] < 16) loop.tick(1);
    pass(loop, STEP_MS + LAST_MOMENT_MS - 1);
    expect(loop.phase).toBe('playing');
    return loop;
  }

  test('a late turn saves', () => {
    const loop = atTheEdge();
    loop.command('up');
    loop.tick(1);
    expect(loop.state()).toMatchObject({ phase: 'playing', snakes: [{ heading: 'up' }] });
    expect(loop.frame().progress).toBe(0);
  });

  test('without one, the crash comes', () => {
    const loop = atTheEdge();
    loop.tick(1);
    expect(loop.phase).toBe('over');
  });

  test('a stall does not use it up', () => {
    const loop = started();
    while (loop.state().snakes[0].cells[0][0] < 16) loop.tick(1);
    loop.tick(2000);
    expect(loop.phase).toBe('playing');
  });
});

describe('steady time', () => {
  test.each([30, 60, 120, 144])('a minute at %i Hz takes the same steps', (hertz) => {
    for (const wait of [50, 135, 231]) {
      const loop = started(bugHunt, { wait, grow: 0 });
      for (let frame = 0; frame < 60 * hertz; frame++) loop.tick(1000 / hertz);
      loop.tick(0.01);
      expect(loop.scene.step).toBe(1 + Math.floor(60_000 / wait));
    }
  });

  test('after a stall there is one step, and a whole step’s time before the next', () => {
    const loop = started();
    loop.tick(5000);
    pass(loop, STEP_MS - 1);
    expect(loop.scene.step).toBe(2);
  });

  test('half speed takes half the steps', () => {
    const loop = new LiveLoop(start(classic, { walls: 'wrap' }));
    loop.speed = 0.5;
    loop.command(null);
    pass(loop, 10 * STEP_MS + 2);
    expect(loop.state()).toMatchObject({ step: 6, stepMs: 2 * STEP_MS });
  });

  test('a negative wait takes one step for each press', () => {
    const loop = started(bugHunt, { wait: -1 });
    pass(loop, 2000);
    expect(loop.scene.step).toBe(1);
    for (const command of [null, 'up', 'up', 'down']) {
      loop.command(command);
      loop.tick(1);
    }
    expect(loop.state()).toMatchObject({ step: 4, snakes: [{ heading: 'up' }] });
  });
});

describe('a pause', () => {
  test('stops time, drops the queue and takes no turns', () => {
    const loop = started();
    loop.command('down');
    loop.pause();
    loop.command('up');
    pass(loop, 1000);
    loop.resume();
    pass(loop, COUNTDOWN_MS - 1);
    expect([loop.phase, loop.countdown, loop.scene.step]).toEqual(['paused', 1, 1]);
    loop.tick(1);
    expect(headings(loop, 1)).toEqual(['right']);
  });

  test.each([
    [['up'], ['up', 'up']],
    [
      ['up', 'down'],
      ['down', 'down'],
    ],
    [
      ['up', 'right'],
      ['right', 'right'],
    ],
    [
      ['up', null],
      ['up', 'up'],
    ],
    [
      ['turn-left', 'turn-right'],
      ['down', 'down'],
    ],
    [
      ['up', 'left'],
      ['up', 'left'],
    ],
  ])('makes the last possible direction of its countdown the first move: %j', (commands, expected) => {
    const loop = started();
    loop.pause();
    loop.resume();
    for (const command of commands) loop.command(command);
    pass(loop, COUNTDOWN_MS);
    expect(headings(loop, 2)).toEqual(expected);
  });

  test('is followed by a whole step’s time to react', () => {
    const loop = started();
    pass(loop, STEP_MS - 1);
    loop.pause();
    loop.resume();
    pass(loop, COUNTDOWN_MS + STEP_MS - 1);
    expect(loop.scene.step).toBe(1);
    pass(loop, 1);
    expect(loop.scene.step).toBe(2);
  });

  test('wants no frames', () => {
    const loop = started();
    loop.pause();
    expect(loop.wantsFrames).toBe(false);
  });
});

test('a lost life stays on screen a moment, and the presses made meanwhile do not start the next', () => {
  const loop = started(slither);
  while (!loop.roundEnd) loop.tick(10);
  loop.command('turn-left');
  expect(loop.state()).toMatchObject({ phase: 'playing', lives: 3 });
  pass(loop, 2000);
  expect(loop.state()).toMatchObject({ phase: 'ready', lives: 2, snakes: [{ heading: 'up' }] });
});

test('a ghost keeps step with the player and touches nothing', () => {
  const recorded = start(classic);
  for (const command of ['up', null, 'left']) recorded.step(command);
  const [racing, alone] = [new LiveLoop(start(classic)), new LiveLoop(start(classic))];
  racing.ghostGame = new Playback(classic, recorded.save());
  for (const loop of [racing, alone]) {
    loop.command(null);
    headings(loop, 3);
  }
  expect(racing.frame().ghosts[0].scene.snakes[0].cells()).toEqual(recorded.world.snakes[0].cells());
  expect(racing.state()).toEqual(alone.state());
  headings(racing, 1);
  expect(racing.frame().ghosts).toEqual([]);
});
