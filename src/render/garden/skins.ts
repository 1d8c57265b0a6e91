import type { Snake } from '../../engine/snake';
import { garmentsOf } from '../../games/garments';
import { brightness, darken, grey, isDark, lighten } from '../colour';
import { paletteOf } from '../palette';
import { SEAT_LOOKS, type SeatLook } from '../seat-looks';
import type { Design, Designs } from '../sheet';
import type { Style } from '../style';

/** How one snake looks. Its pictures in the spritesheet are `<name>-head`, `<name>-body` and so on. */
export interface Skin {
  readonly name: string;
  readonly creature: 'snake' | 'caterpillar';
  readonly body: 'smooth' | 'segments' | 'peas';
  /** The drawings `head-<head>` and `body-<pattern>`. */
  readonly head: 'round' | 'viper' | 'ball';
  readonly pattern: string;
  /** A drawing that is laid over the face. */
  readonly accessory: string | null;
  /** Pictures that all skins share, worn behind the eyes. */
  readonly hat?: string;
  readonly badge?: string;
  readonly colours: Readonly<Record<'head' | 'body' | 'mark' | 'line' | 'shade' | 'shine', string>>;
  readonly opacity: number;
}

export type Skins = Readonly<Record<string, Skin>>;
type SkinStyle = Pick<Style, 'look' | 'palette' | 'appearance'>;

/** The first person, whose device it is, wears the wardrobe's hat and pattern. */
export type Wearer = 'owner' | 'guest' | 'rival';

/** Where a hat and a badge sit, in head sizes behind the middle of the head. Both stay clear of the eyes. */
export const HAT = { behind: 0.55, size: 0.9 };
export const BADGE = { behind: 0.42, size: 0.46 };

function coloursOf(body: string, isOnDark: boolean, head = body, mark?: string): Skin['colours'] {
  const line = brightness(body) < 0.25 && isOnDark ? lighten(body, 0.7) : darken(body, 0.68);
  return { head, body, mark: mark ?? line, line, shade: darken(body, 0.18), shine: lighten(body, 0.6) };
}

export function seatSkin(look: SeatLook, wearer: Wearer, { theme, outfit }: Style['appearance']): Skin {
  const { hat, pattern } = garmentsOf(wearer === 'owner' ? outfit : {});
  const tone = theme === 'mono' ? grey : String;
  return {
    name: `${wearer === 'owner' && !pattern ? 'guest' : wearer}-${look.id}`,
    creature: 'snake',
    body: 'smooth',
    head: wearer === 'rival' ? 'viper' : 'round',
    pattern: pattern?.id ?? look.pattern,
    accessory: wearer === 'rival' ? look.face : null,
    hat: hat && `hat-${hat.id}`,
    badge: `mark-${look.mark}`,
    colours: coloursOf(tone(look.colour), false, undefined, tone(look.patternColour)),
    opacity: 1,
  };
}

function seatSkins({ appearance }: SkinStyle): [string, Skin][] {
  return SEAT_LOOKS.flatMap((look, index): [string, Skin][] => {
    const guest = seatSkin(look, 'guest', appearance);
    const { body, line } = guest.colours;
    const colours = { ...coloursOf(lighten(body, 0.7), false, undefined, body), line };
    return [
      [`guest-${index}`, guest],
      [`owner-${index}`, seatSkin(look, 'owner', appearance)],
      [`rival-${index}`, seatSkin(look, 'rival', appearance)],
      [`ghost-${index}`, { ...guest, name: `ghost-${look.id}`, hat: 'power-ghost', colours, opacity: 0.62 }],
    ];
  });
}

export function playerSkin({ look, palette, appearance }: SkinStyle): Skin {
  const { creature } = look;
  const { hat, pattern } = garmentsOf(appearance.outfit);
  return {
    name: 'player',
    creature,
    body: creature === 'snake' ? 'smooth' : 'segments',
    head: creature === 'snake' ? 'round' : 'ball',
    pattern: pattern?.id ?? look.pattern,
    accessory: null,
    hat: hat && `hat-${hat.id}`,
    colours: coloursOf(palette.body, isDark(palette.background), palette.head, palette.mark),
    opacity: 1,
  };
}

/** A friend's ghost is plainer to see than one's own, so that their outfit shows. */
function friendSkins({ look, appearance }: SkinStyle): Skin[] {
  return (appearance.ghostOutfits ?? []).map((outfit, id) => {
    const theirs = { ...appearance, outfit, colours: {} };
    const skin = playerSkin({ look, appearance: theirs, palette: paletteOf(look, theirs) });
    return { ...skin, name: `friend-${id}`, opacity: 0.42 };
  });
}

/** Every skin that a game in this style may need. */
export function skinsOf(style: SkinStyle): Skins {
  const { look, palette } = style;
  const isOnDark = isDark(palette.background);
  const player = playerSkin(style);
  const other = { ...player, pattern: look.pattern, hat: undefined };
  const pale = coloursOf(lighten(palette.body, 0.55), isOnDark, lighten(palette.head, 0.55), palette.mark);
  const skins: Skin[] = [
    player,
    { ...player, name: 'translucent', colours: pale, opacity: 0.72 },
    { ...player, name: 'ghost', opacity: 0.3 },
    ...friendSkins(style),
    {
      ...other,
      name: 'enemy',
      head: 'viper',
      pattern: 'zigzag',
      accessory: 'brows-angry',
      colours: coloursOf(palette.enemy, isOnDark),
    },
    {
      ...other,
      name: 'edible',
      body: 'peas',
      head: 'ball',
      accessory: 'gasp',
      colours: coloursOf(palette.edible, isOnDark),
    },
  ];
  return Object.fromEntries([
    ...skins.map((skin) => [skin.name, skin]),
    ...(look.hasSeats ? seatSkins(style) : []),
  ]);
}

/** The skin that a snake wears just now. `seatLook` is null in a game for one. */
export function skinNameOf({ mood, team, seat }: Snake, seatLook: number | null, ownSeat = 0): string {
  if (seatLook !== null)
    return `${mood === 'ghost' ? mood : team === 'enemy' ? 'rival' : seat === ownSeat ? 'owner' : 'guest'}-${seatLook}`;
  if (mood === 'ghost') return 'translucent';
  return mood === 'edible' ? mood : team;
}

/** How stout it is beside a grown snake. */
export function buildOf({ mood }: Snake): number {
  return mood === 'hatchling' ? 0.66 : 1;
}

export function skinDesigns(skin: Skin, tiny: number, recolour: Design['recolour']): Designs {
  const { name, colours, opacity } = skin;
  const zoom = 1 + tiny / 2;
  const parts: [part: string, drawing: string, size: number][] = [
    ['body', `body-${skin.pattern}`, 0.9],
    ['head', `head-${skin.head}`, 1.3 * zoom],
    ['outline', `head-${skin.head}-outline`, 1.3 * zoom],
    ['eye', 'eye', 0.5 * zoom],
    ['shut', 'eye-shut', 0.5 * zoom],
    ['mouth', 'mouth', 0.8 * zoom],
    ['shell', 'shell', 1],
  ];
  if (skin.body !== 'smooth') parts.push(['segment', 'segment', 1.1]);
  if (skin.creature === 'caterpillar') parts.push(['feet', 'feet', 1.3], ['antenna', 'antenna', 0.7 * zoom]);
  if (skin.accessory) parts.push(['accessory', skin.accessory, 1.3]);
  const designs: Designs = Object.fromEntries(
    parts.map(([part, drawing, size]) => [`${name}-${part}`, { drawing, size, colours, opacity, recolour }]),
  );
  if (skin.hat?.startsWith('hat-')) designs[skin.hat] = { drawing: skin.hat, size: 1.3 * zoom, recolour };
  if (skin.badge) designs[skin.badge] = { drawing: skin.badge, size: 0.7 * zoom, recolour };
  return designs;
}
