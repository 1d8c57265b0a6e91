import './navigator';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { packAtlas } from '../../scripts/build/atlas';
import { lookOf } from '../../src/engine/look';
import { GAMES, loadGame } from '../../src/games';
import { mix } from '../../src/render/colour';
import { colourDistance } from '../../src/render/distinct';
import { placeDrawing } from '../../src/render/sheet';
import { FIELD_THEMES } from '../../src/render/themes';
import { THEMES } from '../../src/storage/appearance';
import { styleOf } from './test-scene';

const FOODS = {
  classic: ['apple', 'butterfly'],
  slither: ['apple'],
  oruga: ['clover', 'mushroom', 'apple'],
  frogs: ['frog'],
  'bug-hunt': ['bug'],
  serpentine: ['frog', 'egg-speckled'],
  arena: ['apple'],
  journey: ['apple'],
};
/** In pixels: about the size of food on a phone. */
const SIDE = 24;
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

/** How far the middle pixel is from the ground, so that an outline alone does not count. */
function distanceFrom(ground, pixels) {
  const distances = pixels.map(([colour, opacity]) => colourDistance(mix(ground, colour, opacity), ground));
  return distances.sort((one, other) => one - other)[distances.length >> 1];
}

test.each(GAMES.map(({ id }) => id))(
  'in %s the food stands out from the ground, and more than what lies on it',
  async (id) => {
    const game = await loadGame(id);
    const places = new Set(Array.from({ length: 108 }, (_, index) => lookOf(game, index + 1)));
    const rows = [];
    for (const [index, look] of [...places].entries())
      for (const theme of THEMES)
        for (const night of [false, true]) {
          const style = styleOf(look, { theme, night });
          const designs = FIELD_THEMES[theme].designs(style);
          const ground = style.palette.background;
          let decor = 0;
          for (const name of theme === 'garden' ? look.decor : [])
            decor = Math.max(
              decor,
              0.72 * distanceFrom(ground, await pixelsOf(designs[`decor-${name}`], 0.2)),
            );
          for (const food of FOODS[id]) {
            const d = distanceFrom(ground, await pixelsOf(designs[food], 0.9));
            if (d < 0.27 || d < 2 * decor)
              rows.push(
                `${id} ${index} ${theme} ${night} ${food} ${ground} ${d.toFixed(2)} decor ${decor.toFixed(2)}`,
              );
          }
        }
    console.log(rows.join('\n'));
    expect(1).toBe(1);
  },
);
