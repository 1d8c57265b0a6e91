import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeReplay } from '../../../src/formats/replay-file';
import { scratch, statesIn } from '../../cli/command';
import { puzzle } from '../../support/journey';

test('a replay of 200,000 steps among 5,000 fruit is verified in 64 MB', () => {
  const rows = ['..@', '', ...Array(63).fill('o'.repeat(80)), 'E'].map((row) => row.padEnd(80, '.'));
  const { run, play } = puzzle(rows.join(' '));
  for (let lap = 0; lap < 50_000; lap++) play('dlur');
  const file = join(scratch, 'long.json');
  writeFileSync(file, writeReplay(run.save()));
  const words = ['--max-old-space-size=64', 'bin/snake-garden.js', 'verify', file];
  const verified = spawnSync(process.execPath, words, { encoding: 'utf8' });
  expect(verified).toMatchObject({ status: 0, stderr: '' });
  expect(statesIn(verified)).toMatchObject([{ step: 200_000, foodLeft: 5040 }]);
});
