import './navigator';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { packAtlas } from '../../scripts/build/atlas';
import { lookOf } from '../../src/engine/look';
import { GAMES, loadGame } from '../../src/games';
import { mix } from '../../src/render/colour';
import { colourDistance } from '../../src/render/distinct';
import { DECOR_OPACITY } from '../../src/render/garden/ground';
import { placeDrawing } from '../../src/render/sheet';
import { FIELD_THEMES } from '../../src/render/themes';
import { THEMES } from '../../src/storage/appearance';
import { styleOf } from './test-scene';

const FOODS = {
  classic: ['apple', 'butterfly'],
  slither: ['apple'],
  oruga: ['clover', 'mushroom'],
  frogs: ['frog'],
  'bug-hunt': ['bug'],
  serpentine: ['frog', 'egg-speckled'],
  arena: ['apple'],
  journey: ['apple'],
};
/** In pixels: about the size of food on a phone. */
const SIDE = 24;
/** In Oklab: twice the distance at which Settings warns that two colours are alike. */
const LEAST_DISTANCE = 0.2;
const atlas = packAtlas();
const drawn = new Map();

/** The picture's pixels that are at least that opaque, each as its colour and opacity. */
async function pixelsOf(design, leastOpacity) {
  if (design.character) return [[design.colours.main, 1]];
  const picture = placeDrawing(atlas[design.drawing], design, { x: 0, y: 0, width: SIDE, height: SIDE });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}">${picture}</svg>`;
  if (!drawn.has(svg)) drawn.set(svg, await sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer());
  const bytes = drawn.get(svg);
  return Array.from({ length: SIDE * SIDE }, (_, at) => [
    `#${bytes.toString('hex', at * 4, at * 4 + 3)}`,
    bytes[at * 4 + 3] / 255,
  ]).filter(([, opacity]) => opacity >= leastOpacity);
}

const middleOf = (list, measure) =>
  list.toSorted((one, other) => measure(one) - measure(other))[list.length >> 1];

/** The ground, and each thing that is strewn on it as its middle pixel shows. */
async function backgroundsOf({ look, palette, appearance }, designs) {
  const ground = palette.background;
  const backgrounds = { ground };
  for (const name of appearance.theme === 'garden' ? look.decor : []) {
    const pixels = await pixelsOf(designs[`decor-${name}`], 0.2);
    const colours = pixels.map(([colour, opacity]) => mix(ground, colour, opacity * DECOR_OPACITY));
    backgrounds[name] = middleOf(colours, (colour) => colourDistance(colour, ground));
  }
  return backgrounds;
}

test.each(GAMES.map(({ id }) => id))(
  'in %s most of each food stands out from the ground and from what is strewn on it',
  async (id) => {
    const game = await loadGame(id);
    const places = new Set(Array.from({ length: 108 }, (_, index) => lookOf(game, index + 1)));
    const faint = [];
    for (const [place, look] of [...places].entries())
      for (const theme of THEMES)
        for (const night of [false, true]) {
          const style = styleOf(look, { theme, night });
          const designs = FIELD_THEMES[theme].designs(style);
          for (const [name, background] of Object.entries(await backgroundsOf(style, designs)))
            for (const food of FOODS[id]) {
              const pixels = await pixelsOf(designs[food], 0.9);
              // The middle pixel, so that an outline alone does not count.
              const distance = middleOf(
                pixels.map(([colour]) => colourDistance(colour, background)),
                Number,
              );
              if (!(distance >= LEAST_DISTANCE))
                faint.push(
                  `${food} on ${name} in place ${place}, ${theme}, night ${night}: ${distance.toFixed(2)}`,
                );
            }
        }
    expect(faint).toEqual([]);
  },
);
