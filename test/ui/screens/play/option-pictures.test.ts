import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GAMES, loadGame } from '../../../../src/games';
import { modesOf } from '../../../../src/play/surprise';

test.each(GAMES)(
  'every mode and preset of $name has a picture, made of drawings that exist',
  async ({ id }) => {
    const game = await loadGame(id);
    const pictures = game.optionPictures ?? {};
    const names = [
      ...modesOf(game).flatMap(({ type, name }) => (type === 'switch' ? name : [])),
      ...(game.presets ?? []).map(({ id }) => id),
    ];
    expect(names.filter((name) => !pictures[name])).toEqual([]);
    const sprites = Object.values(pictures).flatMap(({ sprites = [] }) => sprites);
    expect(sprites.filter(([name]) => !existsSync(`assets/sprites/${name}.svg`))).toEqual([]);
  },
);
