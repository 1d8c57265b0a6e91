import type { Look } from '../../../engine/look';
import { Random } from '../../../engine/random';
import type { Area, Size } from '../../../render/camera';
import { darken, lighten, mix } from '../../../render/colour';
import type { Scenery } from './scenery';
import { sceneryOf } from './scenery';

export interface Outlook extends Size {
  readonly look: Look;
  readonly night: boolean;
  /** The field and the buttons, behind which nothing is planted. In CSS pixels. */
  readonly covered: readonly Area[];
}

const SKIES = {
  day: ['#7ccdf2', '#e6f8e4'],
  dawn: ['#a8bff0', '#ffdcbc'],
  dusk: ['#6a5aa8', '#ffb48c'],
  night: ['#0d1636', '#2c3f6c'],
};
/** The colour of the light, and how much of it everything takes on. */
const LIGHTS = {
  day: ['#ffffff', 0],
  dawn: ['#ffc4a8', 0.14],
  dusk: ['#5c3c84', 0.26],
  night: ['#0e1c3c', 0.52],
} as const;
/** Leaves, fruit, and what lies on the ground with its share. */
const SEASONS = {
  spring: ['#86cc5c', '#ffc2da', '#b4e07c', 0.25],
  summer: ['#5cb04c', '#f0433a', '#000000', 0],
  autumn: ['#ee9a36', '#d8302c', '#d4b45c', 0.65],
  winter: ['#e4f0f6', '#e5423a', '#dcebf4', 0.92],
} as const;
/** The room that a prop needs, in the drawings' units, and the most of the ground that such props may fill. */
const SIZES = {
  large: { width: 92, height: 118, share: 0.19 },
  medium: { width: 66, height: 68, share: 0.24 },
  small: { width: 30, height: 22, share: 0.12 },
};
const BOUNDARY_WIDTH = 60;
const TRIES = 400;

function use(id: string, x: number, y: number, scale = 1, isFlipped = false): string {
  const size = scale.toFixed(2);
  return `<use href="#${id}" transform="translate(${x | 0} ${y | 0})scale(${isFlipped ? '-' : ''}${size} ${size})"/>`;
}

/** `draw` for each step across the picture, and a little beyond its edges. */
function across(width: number, step: number, draw: (x: number, index: number) => string): string {
  return Array.from({ length: Math.ceil(width / step) + 2 }, (_, index) => draw(index * step, index)).join(
    '',
  );
}

function overlaps(one: Area, other: Area): boolean {
  return one.left < other.right && one.right > other.left && one.top < other.bottom && one.bottom > other.top;
}

/** Scatters the props over the ground that shows, the largest first, and returns them from back to front. */
function plant(scenery: Scenery, ground: Area, covered: readonly Area[], random: Random): string {
  const taken = [...covered];
  const planted: [y: number, drawing: string][] = [];
  const hidden = covered.reduce((sum, area) => sum + (area.right - area.left) * (area.bottom - area.top), 0);
  const free = ground.right * ground.bottom - hidden;
  for (const kind of ['large', 'medium', 'small'] as const) {
    const { width, height, share } = SIZES[kind];
    let count = 0;
    for (let tries = 0; tries < TRIES && count * width * height < free * share; tries++) {
      const scale = random.between(88, 112) / 100;
      // Only a tree looks well cut by the screen's edge.
      const inset = kind === 'large' ? 0 : width >> 1;
      const x = random.between(inset, ground.right - inset);
      const y = random.between(ground.top + height - 10, ground.bottom - 16);
      const box = {
        left: x - (width * scale) / 2,
        right: x + (width * scale) / 2,
        top: y - height * scale,
        bottom: y + 4,
      };
      if (taken.some((area) => overlaps(area, box))) continue;
      taken.push(box);
      planted.push([
        y,
        use(scenery[kind][count++ % scenery[kind].length], x, y, scale, x > ground.right / 2),
      ]);
    }
  }
  return planted
    .sort(([one], [other]) => one - other)
    .map(([, drawing]) => drawing)
    .join('');
}

function sparks(count: number, { left, top, right, bottom }: Area, random: Random): string {
  return Array.from(
    { length: count },
    () => `M${random.between(left, right)} ${random.between(top, bottom)}h0`,
  ).join('');
}

/** The place round a field as one SVG picture of the window's size. The same outlook always gives the same picture. */
export function paintSurroundings(drawings: string, { look, night, covered, ...size }: Outlook): string {
  const scale = Math.max(0.7, Math.min(1.25, Math.min(size.width, size.height) / 500));
  const [width, height] = [size.width, size.height].map((length) => Math.ceil(length / scale));
  const horizon = Math.round(width > height ? height * 0.24 : 86 / scale);
  const time = night ? 'night' : (look.hour ?? 'day');
  const scenery = sceneryOf(look);
  const [leaf, fruit, cover, coverShare] = SEASONS[look.season ?? 'summer'];
  const isWinter = look.season === 'winter';
  const land = scenery.isWater ? scenery.land : mix(scenery.land, cover, coverShare);
  const hills = mix(mix('#9cd486', cover, coverShare), SKIES.day[0], 0.2);
  const colours: Record<string, string> = {
    leaf,
    'leaf-dark': mix(leaf, isWinter ? '#5c8ca0' : '#1c4a2c', 0.28),
    'leaf-light': lighten(leaf, 0.35),
    'leaf-line': mix(leaf, '#14301c', 0.62),
    needle: isWinter ? leaf : '#4ca068',
    roof: isWinter ? leaf : '#e0644c',
    fruit,
    'fruit-line': darken(fruit, 0.42),
    'grass-dark': darken(land, 0.2),
    verge: scenery.isWater ? '#3c8a54' : darken(land, 0.24),
    lit: time === 'night' || time === 'dusk' ? '.22' : '0',
  };
  const random = new Random(look.place.length);
  const ground = { left: 0, top: horizon, right: width, bottom: height };
  const inUnits = covered.map(({ left, top, right, bottom }) => ({
    left: left / scale,
    top: top / scale,
    right: right / scale,
    bottom: bottom / scale,
  }));
  const far = Math.min(0.85, horizon / 200);
  const wave = (y: number, length: number, rise: number): string =>
    `M${-length / 3} ${y}q${length / 2} ${-rise} ${length} 0${across(width, length, () => `t${length} 0`)}V${height}H0z`;

  const things = [
    drawings.replace(/^<svg[^>]*>/, '<defs>').replace('</svg>', '</defs>'),
    across(width, 230, (x, index) => use('cloud', x + 30, horizon * (index % 2 ? 0.5 : 0.28), far * 1.3)),
    `<path d="${wave(horizon - 50 * far, 260, 56 * far)}" fill="${lighten(hills, 0.25)}"/>`,
    `<path d="${wave(horizon - 26 * far, 190, -30 * far)}" fill="${hills}"/>`,
    across(width, 104 * far, (x, index) => {
      const id = scenery.skyline[index % scenery.skyline.length];
      return use(id, x + random.below(20), horizon - 8 * far, (far * random.between(80, 105)) / 100);
    }),
    `<path d="M0 ${horizon - 3}H${width}V${height}H0z" fill="${lighten(land, 0.14)}"/>`,
    ...[0.16, 0.4, 0.62, 0.84].map((share, index) => {
      const path = wave(horizon + (height - horizon) * share, 420 + index * 70, index % 2 ? 44 : -44);
      return `<path d="${path}" fill="${index % 2 ? lighten(land, 0.1 - index * 0.025) : darken(land, index * 0.02)}"/>`;
    }),
    `<g transform="translate(0 ${horizon})scale(${far})">`,
    across(width / far, BOUNDARY_WIDTH, (x) => use(scenery.boundary, x, 0)),
    '</g>',
    plant(scenery, ground, inUnits, random),
    across(width, 52, (x, index) => use('verge', x, height, random.between(70, 115) / 100, index % 2 === 0)),
  ]
    .join('')
    .replace(/var\(--([\w-]+)\)/g, (_, name: string) => colours[name])
    // Lamps and windows are written as rgb(), and so keep their own light.
    .replace(/#[\da-f]{6}\b/g, (colour) => mix(colour, LIGHTS[time][0], LIGHTS[time][1]));

  const [sunX, sunY] = [
    width * (width > height ? 0.87 : 0.8),
    horizon * (time === 'day' || night ? 0.42 : 0.58),
  ];
  const fireflies = night ? sparks(Math.round((width * height) / 16_000), ground, random) : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${size.width}" height="${size.height}" preserveAspectRatio="xMidYMid slice" fill="none" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${SKIES[time][0]}"/><stop offset="1" stop-color="${SKIES[time][1]}"/></linearGradient>
<radialGradient id="glow"><stop stop-color="#ffe282" stop-opacity="${Number(colours.lit) * 3}"/><stop offset="1" stop-color="#ffe282" stop-opacity="0"/></radialGradient>
<path d="M0 0H${width}V${horizon}H0z" fill="url(#sky)"/>
<path d="${night ? sparks(width >> 4, { ...ground, top: 0, bottom: horizon }, random) : ''}" stroke="#dfe8ff" stroke-width="2"/>
<g transform="translate(${sunX} ${sunY})scale(${far})" fill="#fff4b0"><circle r="52" opacity=".14"/><circle r="38" opacity=".2"/>${night ? '<path d="M4-24A24 24 0 1 0 23 8 19 19 0 0 1 4-24z"/>' : '<circle r="25"/>'}</g>
${things}
<g stroke="#eaff8c"><path d="${fireflies}" stroke-width="12" opacity=".16"/><path d="${fireflies}" stroke-width="3.5"/></g></svg>`;
}
