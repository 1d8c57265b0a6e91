import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expectRefusal, run, scratch, statesIn } from './command';

const write = (name, text) => writeFileSync(join(scratch, name), text);

it('plays a puzzle with undo, and its replay verifies', () => {
  write('puzzle.txt', 'puzzle: yes\npar: 3\n..@o.E\n');
  const played = run('play journey --levels puzzle.txt --record puzzle.json', 'up\nright\nundo\n\n\n\n');
  const states = statesIn(played);
  expect(states.map(({ step }) => step)).toEqual([0, 0, 1, 0, 1, 2, 3]);
  expect(states[3]).toEqual(states[0]);
  expect(states[6]).toMatchObject({ phase: 'won', par: 3, stars: 3 });
  expect(statesIn(run('verify puzzle.json'))).toEqual([states[6]]);
});

it('takes undo only in a puzzle', () => {
  expectRefusal(run('play journey --level 1', 'undo\n'), '"undo" is not a command');
});

it('opens any garden, and the autopilot wins it in par', () => {
  const [state] = statesIn(run('autoplay journey --level 60'));
  expect(state).toMatchObject({ level: 60, phase: 'won', stars: 3, step: state.par });
});

it('stops the autopilot in a puzzle that has no solution', () => {
  write('moat.txt', 'puzzle: yes\n..@.~oE\n');
  const played = run('autoplay journey --levels moat.txt');
  expect(played.stderr).toContain('found no way to win');
  expect(statesIn(played)).toMatchObject([{ step: 1, par: null, stars: 0 }]);
});

it('says what is wrong with a garden, and that another game ignores its pieces', () => {
  write('locked.txt', '..@oAE\n......\n');
  expectRefusal(run('play journey --levels locked.txt'), 'The lock at (4, 0) has no round key.');
  expect(run('play classic --levels locked.txt').stderr).toContain('Classic ignores the fruit');
});

it('plays the garden of a file that --level names, and its replay verifies', () => {
  write('two.txt', '..@oE\n\npar: 3\n..@o.E\n');
  const [end] = statesIn(run('autoplay journey --levels two.txt --level 2 --record second.json'));
  expect(end).toMatchObject({ level: 2, width: 6, phase: 'won', stars: 3 });
  expect(statesIn(run('verify second.json'))).toEqual([end]);
});

it('plays the puzzle of any day, and its replay verifies', () => {
  const [end] = statesIn(run('autoplay journey --date 2031-07-06 --record day.json'));
  expect(end).toMatchObject({ phase: 'won', stars: 3, step: end.par });
  expect(statesIn(run('verify day.json'))).toEqual([end]);
  const [same, other] = ['2031-07-06', '1999-01-04'].map(
    (date) => statesIn(run(`play journey --date ${date}`))[0],
  );
  expect([same.level === end.level, other.level === end.level]).toEqual([true, false]);
});

it.each([
  ['journey --date 2027-02-30', '"2027-02-30" is not a date'],
  ['journey --date 2027-02-03 --level 2', 'leave out --level'],
  ['classic --date 2027-02-03', 'Classic has no puzzle of the day'],
])('refuses play %s', (words, message) => expectRefusal(run(`play ${words}`), message));
