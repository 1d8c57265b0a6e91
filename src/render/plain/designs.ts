import { darken, isDark, lighten, mix } from '../colour';
import type { Palette } from '../palette';
import { SEAT_LOOKS } from '../seat-looks';
import type { Designs } from '../sheet';
import type { Style } from '../style';

type Role = keyof Palette;

/** Everything that can stand on a cell: its colour, and the characters for it in order of preference. */
const THINGS: Readonly<Record<string, readonly [Role, string]>> = {
  head: ['head', ''],
  body: ['body', ''],
  segment: ['body', ''],
  tail: ['body', ''],
  link: ['body', ''],
  wall: ['wall', ''],
  apple: ['food', ''],
  clover: ['food', ''],
  mushroom: ['food', ''],
  frog: ['food', ''],
  bug: ['food', ''],
  flower: ['wall', ''],
  'flower-step': ['wall', ''],
  'edge-deadly': ['wall', ''],
  'head-dead': ['head', '×✕'],
  'enemy-head': ['enemy', 'WM'],
  'enemy-body': ['enemy', 'XK'],
  'enemy-tail': ['enemy', 'xk'],
  'edible-tail': ['edible', '-¬'],
  'edible-head': ['edible', 'ec'],
  'edible-body': ['edible', '~≈'],
  'egg-blue': ['body', '0Ø'],
  'egg-speckled': ['enemy', '8θ'],
  plum: ['enemy', '!¡'],
  butterfly: ['food', '%§'],
  'power-slow': ['food', 'Ss'],
  'power-ghost': ['food', 'Gg'],
  'power-shrink': ['food', '<«'],
  'power-double': ['food', '2²'],
  'power-snip': ['food', 'Yy'],
  'power-windfall': ['food', 'Uu'],
  'portal-1': ['food', '3③'],
  'portal-2': ['food', '4④'],
  'portal-3': ['food', '5⑤'],
  'portal-4': ['food', '6⑥'],
  'portal-5': ['food', '7⑦'],
  arch: ['ink', '∩n'],
  gate: ['wall', 'HΠ'],
  exit: ['ink', 'EΞ'],
  brick: ['enemy', 'BÞ'],
  rock: ['enemy', 'AÅ'],
  marked: ['enemy', '/╱'],
  stump: ['wall', 'Tπ'],
  skin: ['body', ';,'],
  warp: ['ink', 'Q¤'],
  'edge-blockade': ['wall', '=≡'],
  'edge-wrap': ['wall', ':¦'],
  water: ['enemy', '≈w'],
  bridge: ['ink', '≠±'],
  crate: ['ink', '⊠Ж'],
  toadstool: ['enemy', '♠t'],
  nut: ['food', 'Θθ'],
  pinwheel: ['ink', '✣×'],
  'key-round': ['food', '○a'],
  'key-square': ['food', '□b'],
  'key-triangle': ['food', '△γ'],
  'lock-round': ['ink', '●◉'],
  'lock-square': ['ink', '■▣'],
  'lock-triangle': ['ink', '▲▴'],
  'stone-sun': ['ink', '☼s'],
  'stone-moon': ['ink', '☾m'],
  'door-sun': ['ink', '◆♦'],
  'door-moon': ['ink', '◐◑'],
  'doorway-sun': ['ink', '◇◊'],
  'doorway-moon': ['ink', '◌∘'],
  'arrow-up': ['ink', '↑^'],
  'arrow-right': ['ink', '→»'],
  'arrow-down': ['ink', '↓v'],
  'arrow-left': ['ink', '←‹'],
};
const SPARE_CHARACTERS = 'ΔΛΦΨΩ';

/** The text theme's character for each thing. One that the player has taken is not used for anything else. */
export function charactersOf({ appearance }: Pick<Style, 'appearance'>): Record<string, string> {
  const own: Partial<Record<Role, string>> = appearance.characters;
  const taken = new Set(Object.values(own));
  const characters = Object.entries(THINGS).map(([name, [role, choices]]) => {
    const free = choices && [...choices, ...SPARE_CHARACTERS].find((choice) => !taken.has(choice));
    if (free) taken.add(free);
    return [name, free || own[role]];
  });
  return Object.fromEntries(characters);
}

/** Every picture of the retro and text themes, under the same names. */
export function plainDesigns(style: Style): Designs {
  const { palette, appearance } = style;
  const characters = appearance.theme === 'text' ? charactersOf(style) : null;
  const designs: Designs = {};
  const add = (name: string, main: string, character: string | undefined, bitmap = name): void => {
    const colours = { main, ink: palette.ink };
    designs[name] = characters
      ? { size: 1.5, colours, character }
      : { size: 1, colours, drawing: `pixel-${bitmap}` };
  };
  for (const [name, [role]] of Object.entries(THINGS)) add(name, palette[role], characters?.[name]);
  for (const [index, { colour, mark, character }] of (style.look.hasSeats ? SEAT_LOOKS : []).entries()) {
    const main = isDark(palette.background) ? lighten(colour, 0.15) : darken(colour, 0.25);
    const addSeat = (part: string, name: string, glyph: string | undefined): void =>
      add(`seat-${index}-${part}`, main, glyph, name);
    for (const name of ['head', 'enemy-head', 'head-dead']) addSeat(name, name, characters?.[name]);
    const isTaken = Object.values(appearance.characters).some((own) => own[0] === character[0]);
    addSeat('body', `mark-${mark}`, isTaken ? `${index + 1}` : character);
  }
  for (const digit of '0123456789') add(`digit-${digit}`, palette.ink, digit);
  add('digit-plus', palette.ink, '+');
  designs.bar = { size: 1, drawing: 'block', isSolid: true, colours: { main: palette.ink } };
  if (characters) add('ground', mix(palette.background, palette.ink, 0.22), appearance.characters.background);
  return designs;
}
