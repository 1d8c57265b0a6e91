import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAMES } from '../../src/games';
import { run } from './command';

const FOLDER = 'test/fixtures/replays';
const files = readdirSync(FOLDER);

// A failure means that players' replays and saved games would break too. Raise the rules' version, keep the old
// behaviour for the old one, and add a replay: `snake-garden autoplay GAME --steps 2000 --record GAME-VERSION.json`.
it.each(files)('%s still plays to the same end', (file) => {
  expect(run('verify -', readFileSync(`${FOLDER}/${file}`))).toMatchObject({ status: 0, stderr: '' });
});

it.each(GAMES)('has a replay of the present rules of $id', async ({ id, load }) => {
  expect(files).toContain(`${id}-${(await load()).game.rules.version}.json`);
});
