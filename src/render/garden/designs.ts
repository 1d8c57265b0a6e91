import { brightness, darken, isDark, lighten, mix, shadeOf, WHITE } from '../colour';
import type { Style } from '../painter';
import type { Design, Designs } from '../sheet';

export const SKINS = ['player', 'enemy', 'edible', 'ghost', 'rival'] as const;
export type SkinName = (typeof SKINS)[number];
export const SKIN_OPACITY: Readonly<Record<SkinName, number>> = {
  player: 1,
  enemy: 1,
  edible: 1,
  ghost: 0.72,
  rival: 0.3,
};

export const WARP_COLOURS = ['#3f8cff', '#f5a623', '#e0529c', '#22b8a0', '#8a63e8', '#a8b022'];
/** Of crumbs and confetti. */
const CRUMBS = {
  red: '#f0433a',
  green: '#6cc840',
  cream: '#fff1cf',
  gold: '#ffc933',
  blue: '#6cc0ff',
  purple: '#a55be0',
};
export type Crumb = keyof typeof CRUMBS | 'player' | 'enemy' | 'edible';

const TUNNEL = '#176a72';
const NIGHT = '#1c2450';
const names = (list: string): string[] => list.split(' ');
const FOOD = names('apple clover mushroom frog frog-leap bug bug-step');
const PICK_UPS = names(
  'egg-blue egg-speckled egg-crack plum butterfly butterfly-folded power-slow power-ghost power-shrink power-double',
);
const WALLS = names('flower-head brick rock stump edge-thorns edge-reeds edge-log');
const PROPS = names('flower-stem skin gate hedge-leaves');
const OTHERS = names('exit edge-wrap decor-firefly shadow glow burrow puff star');
const FACE_PARTS = names('pupil dizzy drop tongue');

function grey(colour: string): string {
  return mix('#000000', WHITE, brightness(colour));
}

function skinDesigns({ look, palette, tiny }: Style, name: SkinName, tone: Design['recolour']): Designs {
  const isOwn = name !== 'enemy' && name !== 'edible';
  const paleness = name === 'ghost' ? 0.55 : 0;
  const body = lighten(isOwn ? palette.body : palette[name], paleness);
  const head = isOwn ? lighten(palette.head, paleness) : body;
  const isLostInGround = brightness(body) < 0.25 && isDark(palette.background);
  const line = isLostInGround ? lighten(body, 0.7) : darken(body, 0.68);
  const mark = isOwn ? palette.mark : line;
  const colours = { head, body, mark, line, shade: darken(body, 0.18), shine: lighten(body, 0.6) };
  const isBall = name === 'edible' || look.creature === 'caterpillar';
  const shape = `head-${name === 'enemy' ? 'viper' : isBall ? 'ball' : 'round'}`;
  const pattern = isOwn ? look.pattern : 'zigzag';
  const zoom = 1 + tiny / 2;
  const parts: [part: string, drawing: string, size: number][] = [
    ['body', `body-${pattern}`, 0.9],
    ['head', shape, 1.3 * zoom],
    ['outline', `${shape}-outline`, 1.3 * zoom],
    ['eye', 'eye', 0.5 * zoom],
    ['shut', 'eye-shut', 0.5 * zoom],
    ['mouth', 'mouth', 0.8 * zoom],
  ];
  if (look.creature === 'caterpillar')
    parts.push(['segment', 'segment', 1.1], ['feet', 'feet', 1.3], ['antenna', 'antenna', 0.7 * zoom]);
  if (name === 'enemy') parts.push(['extra', 'brows-angry', 1.3]);
  if (name === 'edible') parts.push(['extra', 'gasp', 1.3], ['segment', 'segment', 0.9]);
  if (name === 'player') parts.push(['extra', 'shell', 1]);
  const opacity = SKIN_OPACITY[name];
  return Object.fromEntries(
    parts.map(([part, drawing, size]) => [
      `${name}-${part}`,
      { drawing, size, colours, opacity, recolour: tone },
    ]),
  );
}

/** Every picture of the garden and mono themes. */
export function gardenDesigns(style: Style): Designs {
  const { look, appearance, palette, tiny } = style;
  const isMono = appearance.theme === 'mono';
  const designs: Designs = {};
  const add = (drawings: string[], size: number, recolour: Design['recolour']): void => {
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

  add(FOOD, 1.15 + tiny, own(appearance.colours.food, lit));
  add(PICK_UPS, 1.15 + tiny, lit);
  add(WALLS, 1.3, own(appearance.colours.wall, lit));
  if (isDark(palette.background)) add(['plum'], 1.15 + tiny, (colour) => lighten(tone(colour), 0.3));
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
  tinted('ring', 'ring', 2 + tiny, isDark(palette.background) ? WHITE : darken(palette.food, 0.15));
  tinted('halo', 'ring', 3, CRUMBS.gold);
  tinted('ripple', 'ring', 2, WHITE);
  tinted('pip', 'pip', 0.4, '#6a5a80');
  designs.tunnel = {
    drawing: 'block',
    size: 1,
    colours: { main: tone(darken(mix(palette.background, TUNNEL, 0.75), 0.3)) },
  };
  for (const [index, colour] of WARP_COLOURS.entries()) {
    // Dark, so that it reads as a hole and not as a sweet.
    const recolour = (each: string): string => lit(mix('#120a24', colour, brightness(each) ** 3));
    designs[`warp-${index}`] = { drawing: 'warp', size: 1.5, recolour };
  }
  return Object.assign(designs, ...SKINS.map((name) => skinDesigns(style, name, tone)));
}
