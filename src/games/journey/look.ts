import { cycleLooks, type Look } from '../../engine/look';
import { chapterOf, GARDEN_PATH, LAST_GARDEN, LEVELS, PUZZLE_PATH } from './chapters';

/** The kitchen garden, where the journey begins. Retro uses the colours of an 8-bit console. */
export const look: Look = {
  creature: 'snake',
  place: 'walled-garden',
  surround: { day: '#e6edc8', night: '#172420' },
  ground: { day: '#c2e08a', night: '#35574a' },
  hedge: { day: '#3f9160', night: '#4f9468' },
  skin: { head: '#f08a2c', body: '#e87a22', mark: '#fff0b8' },
  pattern: 'diamonds',
  food: '#e5423a',
  border: 'flowers',
  decor: ['tuft', 'sprout', 'sprout', 'daisy'],
  patches: '#6ab04c',
  blossom: true,
  retro: {
    background: '#000000',
    wall: '#00a844',
    head: '#fce0a8',
    body: '#fca044',
    food: '#f83800',
    danger: '#3cbcfc',
    ink: '#fcfcfc',
  },
};

/** A place for each chapter: then the warren, the walled garden, the water garden, the wood and the stone garden. */
const chapterLook = cycleLooks(look, 1, [
  {},
  {
    place: 'lawn',
    hour: 'dawn',
    blossom: false,
    surround: { day: '#f1e6bc', night: '#221f1a' },
    ground: { day: '#e6dc9c', night: '#4a4a36' },
    hedge: { day: '#74953a', night: '#6f8c46' },
    patches: '#b89a48',
    decor: ['paws', 'paws', 'tuft', 'pebble'],
  },
  {
    masonry: 'brick',
    surround: { day: '#f0e0cc', night: '#241c20' },
    ground: { day: '#b9dc94', night: '#34524a' },
    hedge: { day: '#a8604e', night: '#96594f' },
    patches: '#5fa658',
    decor: ['petal', 'petal', 'tuft', 'daisy'],
  },
  {
    place: 'pond',
    surround: { day: '#d6ecdf', night: '#11222b' },
    ground: { day: '#c4e8b8', night: '#35584f' },
    hedge: { day: '#2c8a76', night: '#3c9480' },
    patches: '#4cb09a',
    decor: ['tuft', 'tuft', 'pebble', 'daisy'],
  },
  {
    place: 'forest',
    season: 'autumn',
    blossom: false,
    border: 'thorns',
    ambience: 'fireflies',
    trees: '#a9b840',
    surround: { day: '#dfe0b8', night: '#181c18' },
    ground: { day: '#c5cb8c', night: '#3b4232' },
    hedge: { day: '#35683f', night: '#47804f' },
    patches: '#5c7a30',
    decor: ['fern', 'fern', 'leaf', 'leaf'],
  },
  {
    hour: 'dusk',
    blossom: false,
    masonry: 'stone',
    surround: { day: '#e8e0e8', night: '#1a1a28' },
    ground: { day: '#e9e0c8', night: '#45445a' },
    hedge: { day: '#848a9c', night: '#7d8399' },
    patches: '#b0a488',
    decor: ['pebble', 'pebble', 'petal'],
  },
]);

export function lookAt(level: number): Look {
  if (level > LEVELS) return chapterLook(level);
  return chapterLook(chapterOf(level > LAST_GARDEN ? PUZZLE_PATH : GARDEN_PATH, level));
}
