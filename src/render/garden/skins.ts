import type { Texture } from 'pixi.js';
import type { Snake } from '../../engine/snake';
import type { Sprites } from '../pixi/sprites';
import { SKIN_OPACITY, SKINS, type SkinName } from './designs';

const PARTS = [
  'body',
  'head',
  'outline',
  'eye',
  'shut',
  'mouth',
  'segment',
  'feet',
  'antenna',
  'extra',
] as const;

/** The pictures that one kind of creature is put together from. */
export interface Skin extends Readonly<Record<(typeof PARTS)[number], Texture>> {
  readonly name: SkinName;
  readonly opacity: number;
}

export type Skins = Readonly<Record<SkinName, Skin>>;

export function skinsOf(sprites: Sprites): Skins {
  const skins = SKINS.map((name) => {
    const parts = Object.fromEntries(PARTS.map((part) => [part, sprites[`${name}-${part}`]]));
    return [name, { ...parts, name, opacity: SKIN_OPACITY[name] }];
  });
  return Object.fromEntries(skins);
}

export function skinNameOf({ mood, team }: Snake): Exclude<SkinName, 'rival'> {
  return mood === 'ghost' || mood === 'edible' ? mood : team;
}

/** How stout it is beside a grown snake. */
export function buildOf({ mood }: Snake): number {
  return mood === 'hatchling' ? 0.66 : 1;
}
