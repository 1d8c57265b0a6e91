import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES, loadGame } from '../../src/games';
import { gameText } from '../../src/i18n/game-words';

const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));

test.each(games)('$name has a picture and a caption for each rule, whatever the options', (game) => {
  const usual = Object.fromEntries(game.options.map((option) => [option.name, option.default]));
  const changes = game.options.flatMap(({ name, choices, max }) =>
    (choices ?? (max === undefined ? [true, false] : [max])).map((value) => ({ [name]: value })),
  );
  for (const change of [{}, ...changes, ...(game.presets ?? []).map(({ options }) => options)]) {
    const lessons = game.lessons({ ...usual, ...change });
    expect([2, 3, 4]).toContain(lessons.length);
    for (const lesson of lessons) {
      const name = `${game.id}-${lesson}`;
      expect(existsSync(`assets/pictures/${name}.svg`), name).toBe(true);
      expect(gameText(game, `lesson.${lesson}`)).not.toContain('lesson.');
    }
  }
});

test('every medal has a picture of its own', () => {
  const pictures = games.flatMap(({ id, medals }) =>
    medals.map((medal) => readFileSync(`assets/pictures/medal-${id}-${medal}.svg`, 'utf8')),
  );
  expect(new Set(pictures).size).toBe(pictures.length);
});
