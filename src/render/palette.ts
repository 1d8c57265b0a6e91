import type { Look } from '../engine/look';
import { garmentsOf } from '../games/garments';
import { type Appearance, PARTS, type Part } from '../storage/appearance';
import { BLACK, isDark, WHITE } from './colour';

/** Every colour that a theme chooses. The rest are shades of these. */
export interface Palette extends Readonly<Record<Part, string>> {
  /** The pattern on the player's body. */
  readonly mark: string;
  readonly enemy: string;
  readonly edible: string;
  /** Stands out on the background. */
  readonly ink: string;
}

type Row = readonly [string, string, string, string, string, string, string];
/** Background, wall, body, head, food, enemy, edible. */
const FIXED: Readonly<Record<'mono' | 'text', { day: Row; night: Row }>> = {
  mono: {
    day: ['#f2f2f2', '#a8a8a8', '#262626', '#262626', '#666666', '#8c8c8c', WHITE],
    night: ['#141414', '#505050', '#f2f2f2', '#f2f2f2', '#a0a0a0', '#2a2a2a', '#9a9a9a'],
  },
  text: {
    day: ['#fbf6e6', '#8d8778', '#1748b8', '#0b2470', '#c2182b', '#c25400', '#14802c'],
    night: ['#101418', '#6c757d', '#6cc4ff', '#d4eeff', '#ff7a5c', '#ffa133', '#7dff8a'],
  },
};

function themePalette(look: Look, { theme, night, outfit }: Appearance): Palette {
  const time = night ? 'night' : 'day';
  if (theme === 'retro') {
    const { retro } = look;
    return { ...retro, mark: retro.ink, enemy: retro.danger, edible: retro.food };
  }
  if (theme === 'garden') {
    const [background, wall, food] = [look.ground[time], look.hedge[time], look.food];
    const { pattern } = garmentsOf(look.keepsColours ? {} : outfit);
    const [body, mark] = pattern?.colours ?? [];
    const skin = body && mark ? { head: body, body, mark } : look.skin;
    return { ...skin, background, wall, food, enemy: '#ff8c2b', edible: '#a8f060', ink: WHITE };
  }
  const [background, wall, body, head, food, enemy, edible] = FIXED[theme][time];
  return { background, wall, body, head, food, enemy, edible, mark: background, ink: WHITE };
}

/** The theme's colours with the player's own laid over them. */
export function paletteOf(look: Look, appearance: Appearance): Palette {
  const palette = { ...themePalette(look, appearance) };
  for (const part of PARTS) palette[part] = appearance.colours[part] ?? palette[part];
  if (appearance.theme !== 'retro' || appearance.colours.background)
    palette.ink = isDark(palette.background) ? WHITE : BLACK;
  return palette;
}

/** The colour in which each part is drawn, the player's own included. */
export function themeColours(look: Look, appearance: Appearance): Record<Part, string> {
  const { wall, head, body, food, background } = paletteOf(look, appearance);
  return { wall, head, body, food, background };
}
