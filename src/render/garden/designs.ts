import { TILES } from '../../engine/field';
import { garmentsOf } from '../../games/garments';
import { brightness, darken, grey, isDark, lighten, mix, shadeOf, WHITE } from '../colour';
import type { Design, Designs } from '../sheet';
import type { Style } from '../style';
import { CRUMBS } from './crumbs';
import { ITEM_LOOKS } from './item-looks';
import { skinDesigns, skinsOf } from './skins';

export const WARP_COLOURS = ['#3f8cff', '#f5a623', '#e0529c', '#22b8a0', '#8a63e8', '#a8b022'];

const TUNNEL = '#176a72';
const NIGHT = '#1c2450';
const names = (list: string): string[] => list.split(' ');
/** These take the player's wall colour. */
const WALLS = names('flower-head brick rock stump edge-thorns edge-reeds edge-log');
const PROPS = names('flower-stem skin gate hedge-leaves');
const OTHERS = names('exit arch waves edge-wrap decor-firefly shadow glow burrow puff star bang');
const FACE_PARTS = names('pupil dizzy drop tongue');
/** The tiles that have a drawing of their own name. */
const DRAWN_TILES = TILES.filter(
  (tile) => tile !== 'open' && tile !== 'wall' && tile !== 'flower' && tile !== 'water',
);

/** Every picture of the garden and mono themes. */
export function gardenDesigns(style: Style): Designs {
  const { look, appearance, palette, tiny } = style;
  const isMono = appearance.theme === 'mono';
  const designs: Designs = {};
  const add = (drawings: readonly string[], size: number, recolour: Design['recolour']): void => {
    for (const drawing of drawings) designs[drawing] = { drawing, size, recolour };
  };
  const tone = (colour: string): string => (isMono ? grey(colour) : colour);
  // On a dark ground the greys are lifted, or things that are dark by day would be lost.
  const lit = (colour: string): string =>
    isMono && isDark(palette.background) ? lighten(grey(colour), 0.3) : tone(colour);
  const dimmed = (colour: string): string =>
    appearance.night && !isMono ? mix(colour, NIGHT, 0.12) : lit(colour);
  const own = (chosen: string | undefined, otherwise: Design['recolour']): Design['recolour'] =>
    chosen ? (colour) => shadeOf(chosen, colour) : otherwise;

  for (const { pictures, isFood } of Object.values(ITEM_LOOKS))
    add(pictures, 1.15 + tiny, isFood ? own(appearance.colours.food, lit) : lit);
  add(DRAWN_TILES, 1.3, lit);
  add(WALLS, 1.3, own(appearance.colours.wall, lit));
  if (isDark(palette.background)) add(['plum'], 1.15 + tiny, (colour) => lighten(tone(colour), 0.3));
  // In grey, an egg is as pale as the ground by day.
  else if (isMono) add(['egg-blue', 'egg-speckled'], 1.15 + tiny, (colour) => darken(grey(colour), 0.25));
  add(PROPS, 1.2, dimmed);
  add(['hedge-leaves'], 1.2, (colour) => shadeOf(palette.wall, colour));
  add(OTHERS, 1.2, tone);
  add(FACE_PARTS, 0.5 + tiny / 4, tone);
  add(['body-shadow'], 0.5, tone);
  const decor = [...look.decor, 'daisy'].map((name) => `decor-${name}`);
  add(decor, 1.2 + tiny, (colour) =>
    mix(tone(colour), palette.background, isDark(palette.background) ? 0.5 : 0),
  );
  add(
    [...'0123456789', 'plus'].map((digit) => `digit-${digit}`),
    0.9 + tiny,
    tone,
  );

  const tinted = (name: string, drawing: string, size: number, main: string): void => {
    designs[name] = { drawing, size, colours: { main: tone(main), edge: darken(tone(main), 0.6) } };
  };
  const { body: player, enemy, edible } = palette;
  for (const [name, colour] of Object.entries({ ...CRUMBS, player, enemy, edible }))
    tinted(`crumb-${name}`, 'crumb', 0.4 + tiny / 3, colour);
  const { fruit } = garmentsOf(appearance.outfit);
  if (fruit) {
    designs.apple = { ...designs.apple, drawing: `fruit-${fruit.id}` };
    tinted('crumb-fruit', 'crumb', 0.4 + tiny / 3, fruit.colours?.[0] ?? look.food);
  }
  tinted('ring', 'ring', 2 + tiny, isDark(palette.background) ? WHITE : darken(palette.food, 0.15));
  tinted('halo', 'ring', 3, CRUMBS.gold);
  tinted('ripple', 'ring', 2, WHITE);
  tinted('pip', 'pip', 0.4, '#6a5a80');
  if (look.trees && !isMono) {
    const main = appearance.colours.wall ?? mix(look.trees, NIGHT, appearance.night ? 0.35 : 0);
    designs.tree = {
      drawing: 'tree',
      size: 2.2,
      colours: { main, shade: darken(main, 0.2), edge: darken(main, 0.6) },
    };
  }
  designs.tunnel = {
    drawing: 'block',
    size: 0.2,
    isSolid: true,
    colours: { main: tone(darken(mix(palette.background, TUNNEL, 0.75), 0.3)) },
  };
  for (const [index, colour] of WARP_COLOURS.entries()) {
    // Dark, so that it reads as a hole and not as a sweet.
    const recolour = (each: string): string => lit(mix('#120a24', colour, brightness(each) ** 3));
    designs[`warp-${index}`] = { drawing: 'warp', size: 1.5, recolour };
  }
  return Object.assign(
    designs,
    ...Object.values(skinsOf(style)).map((skin) => skinDesigns(skin, tiny, tone)),
  );
}
