import './navigator';
import { describe, expect, test } from 'vitest';
import { packAtlas } from '../../scripts/build/atlas';
import { lookOf } from '../../src/engine/look';
import { GAMES, loadGame } from '../../src/games';
import { look } from '../../src/games/classic/look';
import { indistinctPairs } from '../../src/render/distinct';
import { themeColours } from '../../src/render/palette';
import { charactersOf } from '../../src/render/plain/designs';
import { pack } from '../../src/render/sheet';
import { FIELD_THEMES } from '../../src/render/themes';
import { DEFAULT_CHARACTERS, THEMES } from '../../src/storage/appearance';
import { styleOf } from './test-scene';

const atlas = packAtlas();
const looks = THEMES.flatMap((theme) => [false, true].map((night) => ({ theme, night })));

async function placesOf(id) {
  const game = await loadGame(id);
  return [...new Set(Array.from({ length: 60 }, (_, index) => lookOf(game, index + 1)))];
}

test('the places change as the levels go by', async () => {
  const counts = { classic: 1, slither: 5, oruga: 4, serpentine: 5, journey: 6 };
  for (const [id, count] of Object.entries(counts)) {
    const places = await placesOf(id);
    expect(new Set(places.map(({ ground }) => ground.day)).size, id).toBe(count);
    expect(places[0]).toEqual((await loadGame(id)).look);
  }
});

describe.each(GAMES.map(({ id }) => id))('%s', (id) => {
  test('has no theme whose own colours would draw a warning', async () => {
    const warnings = (await placesOf(id)).flatMap((place, index) =>
      looks.flatMap((each) =>
        indistinctPairs(themeColours(place, styleOf(place, each).appearance)).map(
          (pair) => `${index} ${JSON.stringify(each)} ${pair}`,
        ),
      ),
    );
    expect(warnings).toEqual([]);
  });

  test('finds all its drawings and their colours, and fits the smallest texture', async () => {
    const styles = (await placesOf(id)).flatMap((place) => looks.map((each) => styleOf(place, each)));
    for (const style of styles) {
      const designs = FIELD_THEMES[style.appearance.theme].designs(style);
      for (const { drawing, colours } of Object.values(designs).filter((design) => design.drawing)) {
        expect(atlas, drawing).toHaveProperty([drawing]);
        for (const [, name] of atlas[drawing].matchAll(/var\(--(\w+)/g))
          expect(colours[name], drawing).toMatch(/^#[\da-f]{6}$/);
      }
      const frames = Object.values(pack(atlas, designs, 176, 2048).frames);
      expect(
        Math.max(...frames.flatMap((frame) => [frame.x + frame.width, frame.y + frame.height])),
      ).toBeLessThan(2048);
    }
  });
});

test('drawings share one sheet, so no two use the same id, and name their colours where themes can change them', () => {
  const all = Object.values(atlas).join('');
  const ids = all.match(/ id="[^"]+"/g);
  expect(new Set(ids).size).toBe(ids.length);
  expect(all.match(/style=|xlink:|(?:fill|stroke|color)="(?!#|none|url|var)[^"]*/g)).toBeNull();
});

test("the player's colours replace the theme's, and those too alike are named", () => {
  const { appearance } = styleOf(look, { colours: { food: '#405060', background: '#425262' } });
  const colours = themeColours(look, appearance);
  expect(colours).toMatchObject({ food: '#405060', body: look.skin.body });
  expect(indistinctPairs(colours)).toEqual([['food', 'background']]);
});

test('the text theme gives nothing else a character that the player has taken', () => {
  const characters = { ...DEFAULT_CHARACTERS, head: 'W', body: 'M', food: '🍎', wall: 'X' };
  const chosen = charactersOf(styleOf(look, { characters }));
  expect(chosen).toMatchObject({ head: 'W', tail: 'M', apple: '🍎', flower: 'X' });
  const others = [
    'enemy-head',
    'enemy-body',
    'edible-head',
    'edible-body',
    'plum',
    'egg-blue',
    'egg-speckled',
  ];
  expect(new Set([...Object.values(characters), ...others.map((name) => chosen[name])]).size).toBe(
    5 + others.length,
  );
});
