import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, linkSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { GAMES } from '../../src/games';
import { expectRefusal, run, scratch, start, statesIn } from './command';

describe('play', () => {
  it.each(['up\n\nturn-left\n', '\ufeff UP\r\n\r\nturn-left', 'up\r\rturn-left\r'])(
    'takes a step for each line of %j',
    (input) => {
      const states = statesIn(run('play classic --seed 7', input));
      expect(states.map(({ step, phase, snakes }) => [step, phase, snakes[0].heading])).toEqual([
        [0, 'ready', 'right'],
        [1, 'playing', 'up'],
        [2, 'playing', 'up'],
        [3, 'playing', 'left'],
      ]);
    },
  );

  it('ends with the game, though its input is still open', async () => {
    const child = start('play classic');
    child.stdin.write('\n'.repeat(50));
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'exit')]);
    expect(statesIn({ stdout }).filter(({ phase }) => phase === 'over')).toHaveLength(1);
    expect(status).toBe(0);
  });

  it('ends quietly when its reader leaves', async () => {
    const child = start('play classic --set walls=wrap');
    await once(child.stdout, 'data');
    child.stdout.destroy();
    child.stdin.write('\n'.repeat(5000));
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });

  it('names a bad line, and records the game up to it', () => {
    expectRefusal(run('play classic --record bad.json', 'up\n\nsideways\n'), 'Line 3: "sideways"');
    expect(statesIn(run('verify bad.json'))[0].step).toBe(2);
  });

  it('takes no more commands on a line than there are people', () => {
    expectRefusal(run('play classic', 'up,left\n'), 'Line 1: "up,left" has too many commands');
  });

  it('takes a flag in each form, and the last of two', () => {
    const played = run('play --seed 1 --seed=7 --set=walls=wrap --record -dash.json -- classic');
    expect(statesIn(played)).toMatchObject([{ seed: 7, edges: { top: 'wrap' } }]);
    expect(run('verify -- -dash.json').stdout).toBe(played.stdout);
  });

  it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('records a game that ends with %s', async (signal) => {
    const child = start(`play classic --record ${signal}.json`);
    await once(child.stdout, 'data');
    child.stdin.write('up\n');
    await once(child.stdout, 'data');
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    expect(statesIn(run(`verify ${signal}.json`))[0].step).toBe(1);
  });

  it('plays the level picked from a file', () => {
    writeFileSync(join(scratch, 'two.txt'), '10x9 W1,1 S4,4\n12x11 W2,2 S4,4\n');
    expect(statesIn(run('play classic --levels two.txt --level 2'))[0]).toMatchObject({
      width: 12,
      height: 11,
    });
    expectRefusal(run('play classic --levels two.txt --level 3'), 'from 1 to 2');
  });

  it('never records over its levels, however the file is named', () => {
    const path = join(scratch, 'mine.txt');
    writeFileSync(path, '10x9 S4,4\n');
    symlinkSync(path, join(scratch, 'soft.txt'));
    linkSync(path, join(scratch, 'hard.txt'));
    for (const name of ['mine.txt', './mine.txt', 'soft.txt', 'hard.txt'])
      expectRefusal(run(`play classic --levels mine.txt --record ${name}`), 'would overwrite');
    expect(readFileSync(path, 'utf8')).toBe('10x9 S4,4\n');
  });

  it('is played by the example bot', () => {
    const said = execFileSync(process.execPath, ['examples/bot.js', 'classic', '--seed', '7'], {
      encoding: 'utf8',
    });
    expect(Number(/^Scored (\d+) in \d+ steps\.\n$/.exec(said)[1])).toBeGreaterThan(10);
  });
});

describe('autoplay and verify', () => {
  it.each(GAMES.map(({ id }) => id))('reach the same state in %s', (id) => {
    const played = run(`autoplay ${id} --seed 3 --steps 300 --record ${id}.json`);
    // A garden is over sooner.
    const [{ game, step, par = 300 }] = statesIn(played);
    expect([game, step]).toEqual([id, par]);
    expect(run(`verify ${id}.json`)).toMatchObject({ status: 0, stdout: played.stdout, stderr: '' });
  });

  it('leaves a true replay when it is interrupted', async () => {
    const child = start(
      'autoplay bug-hunt --seed 1 --set grow=0 --set cannibal=true --steps 2000000 --record long.json',
    );
    await expect.poll(() => existsSync(join(scratch, 'long.json')), { timeout: 60_000 }).toBe(true);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
    expect(run('verify long.json')).toMatchObject({ status: 0, stderr: '' });
  });

  it('stops once the last level is cleared', () => {
    const [state] = statesIn(run('autoplay oruga --seed 1 --level 16'));
    expect(state).toMatchObject({ phase: 'ready', score: 21 });
  });

  it('stops a game that cannot end', () => {
    const played = run(
      'autoplay bug-hunt --seed 1 --set grow=0 --set cannibal=true --set width=10 --set height=10',
    );
    expect(played).toMatchObject({ status: 0, stderr: expect.stringContaining('--steps') });
    expect(statesIn(played)[0].phase).toBe('playing');
  });

  it('fails a false score, and prints the true one', () => {
    const replay = JSON.parse(readFileSync('test/fixtures/stored/replay-v1.json', 'utf8'));
    writeFileSync(join(scratch, 'false.json'), JSON.stringify({ ...replay, score: 999 }));
    const verified = run('verify false.json');
    expectRefusal(verified, `claims a score of 999, but reaches ${replay.score}`);
    expect(statesIn(verified)[0].score).toBe(replay.score);
  });
});

describe('levels', () => {
  it('check fails for a problem only with --strict, and gives each warning a line', () => {
    const faulty = 'colour: red\nsize: 3\n@#.\n...';
    expect(run('levels check -', faulty).status).toBe(0);
    expect(run('levels check - --strict', faulty)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^(Level 1: .*\n)+$/),
      stderr: expect.stringMatching(/^(Warning: .*\n){2}$/),
    });
    expect(run('levels check --strict -', 'colour: red\n@..\n...').status).toBe(0);
  });

  it('convert warns of a result that it could not read back', () => {
    expect(run('levels convert - --to json', '20x20 S1,1\n'.repeat(2000)).stderr).toContain(
      'larger than 1 MiB',
    );
    expect(run('levels convert - --to json', '20x20 S1,1\n').stderr).toBe('');
  });
});

it('gives its version, and help with a game’s options', () => {
  expect(run('--version').stdout).toBe(`${version}\n`);
  expect(run('play classic --help').stdout).toContain('speed: stroll, slow, normal or fast (default normal)');
});

it.each([
  ['dance', 'no command "dance"'],
  ['play', 'Name a game'],
  ['play pong', 'no game "pong"'],
  ['play classic slither', '"slither"'],
  ['play classic --steps 3', 'no flag "--steps"'],
  ['play classic --seed', '--seed needs a value'],
  ['play classic --seed --level 1', '--seed needs a value'],
  ['play classic --seed -1', 'seed must be a whole number from 0'],
  ['play classic --set speed', 'name=value'],
  ['play classic --set speed=warp', 'slow, normal or fast'],
  ['play classic --set __proto__=1', 'no option "__proto__"'],
  ['play slither --level 31', 'from 1 to 30'],
  ['play frogs --levels x', 'does not play levels'],
  ['play classic --levels missing.txt', 'Cannot read missing.txt'],
  ['play classic --record no/folder.json', 'Cannot write no/folder.json'],
  ['autoplay classic --steps many', 'steps must be'],
  ['verify', 'Name the replay'],
  ['verify .', 'it is a folder'],
  ['serve --port 70000', 'from 0 to 65535'],
])('refuses "%s" with one message', (words, message) => {
  const refused = run(words);
  expectRefusal(refused, message);
  expect(refused.stdout).toBe('');
});

it('refuses a line without end', () => {
  expectRefusal(run('play classic', 'x'.repeat(50_000)), 'Line 1 is longer');
});
