import type { Look } from '../../../engine/look';

/** Each is the id of a drawing in `assets/places/props.svg`. Name one twice for twice as many. */
type Props = readonly string[];

export interface Scenery {
  /** The ground round the field. */
  readonly land: string;
  readonly isWater?: boolean;
  /** Repeated along the horizon, with the skyline behind it. */
  readonly boundary: string;
  readonly skyline: Props;
  readonly large: Props;
  readonly medium: Props;
  readonly small: Props;
}

const PLACES: Readonly<Record<Look['place'], Scenery>> = {
  lawn: {
    land: '#86c45a',
    boundary: 'fence',
    skyline: ['tree', 'cottage', 'tree', 'bush', 'pine'],
    large: ['tree', 'sunflower'],
    medium: ['rabbit', 'tulips', 'rose-bush', 'bath', 'can', 'tulips', 'lantern', 'bush'],
    small: ['tuft', 'daisies', 'tuft', 'daisy'],
  },
  orchard: {
    land: '#94c860',
    boundary: 'rails',
    skyline: ['fruit-tree', 'fruit-tree', 'cottage', 'fruit-tree', 'tree'],
    large: ['fruit-tree'],
    medium: ['basket', 'hive', 'rabbit', 'bush', 'hay', 'lantern'],
    small: ['tuft', 'daisies', 'tuft'],
  },
  'flower-bed': {
    land: '#9ccb68',
    boundary: 'fence',
    skyline: ['sunflower', 'rose-bush', 'cottage', 'sunflower', 'tree'],
    large: ['sunflower'],
    medium: ['can', 'tulips', 'pot', 'snail', 'rose-bush', 'tulips', 'lantern'],
    small: ['daisies', 'tuft', 'daisy', 'stone'],
  },
  pond: {
    land: '#62b8cc',
    isWater: true,
    boundary: 'hedge',
    skyline: ['tree', 'bush', 'tree', 'pine'],
    large: ['reeds'],
    medium: ['lily', 'reeds'],
    small: ['ripple', 'pad', 'ripple'],
  },
  forest: {
    land: '#7ea854',
    boundary: 'hedge',
    skyline: ['pine', 'pine', 'tree'],
    large: ['pine', 'tree'],
    medium: ['caps', 'log', 'fern', 'snail', 'fern'],
    small: ['tuft', 'leaves', 'stone', 'tuft'],
  },
  maze: {
    land: '#5c9478',
    boundary: 'hedge',
    skyline: ['topiary', 'pine', 'topiary', 'cottage'],
    large: ['topiary'],
    medium: ['lantern', 'rose-bush', 'bath', 'lantern', 'bush'],
    small: ['tuft', 'stone', 'tuft', 'daisy'],
  },
  fair: {
    land: '#98c864',
    boundary: 'bunting',
    skyline: ['tent', 'tree', 'balloons', 'tent', 'bush'],
    large: ['tent', 'tree'],
    medium: ['balloons', 'hay', 'lantern', 'tulips'],
    small: ['tuft', 'daisy', 'tuft'],
  },
  'walled-garden': {
    land: '#8cc468',
    boundary: 'wall',
    skyline: ['fruit-tree', 'pine', 'tree', 'cottage'],
    large: ['fruit-tree', 'topiary'],
    medium: ['pot', 'bath', 'rose-bush', 'snail', 'can', 'lantern', 'tulips'],
    small: ['tuft', 'daisies', 'stone', 'tuft'],
  },
};

export function sceneryOf({ place, season }: Look): Scenery {
  const scenery = PLACES[place];
  if (scenery.isWater) return scenery;
  if (season === 'autumn')
    return { ...scenery, medium: ['pumpkin', ...scenery.medium], small: ['leaves', 'tuft', 'leaves'] };
  if (season === 'winter')
    return {
      ...scenery,
      skyline: ['pine', 'tree', 'cottage', 'pine'],
      large: ['pine', 'tree'],
      medium: ['snowman', 'lantern', 'bush', 'rabbit', 'log'],
      small: ['tuft', 'stone', 'tuft'],
    };
  return scenery;
}
