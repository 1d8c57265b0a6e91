import type { Theme } from '../storage/appearance';
import { garden } from './garden/theme';
import { plain } from './plain/theme';
import type { FieldTheme } from './theme';

export const FIELD_THEMES: Readonly<Record<Theme, FieldTheme>> = {
  garden,
  mono: garden,
  retro: plain,
  text: plain,
};
