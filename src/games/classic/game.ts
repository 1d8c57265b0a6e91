import type { Game } from '../../engine/game';
import { message } from '../../engine/message';
import { firstVersion } from '../../engine/versions';
import { info } from './info';
import { look } from './look';
import { SPRINT_SECONDS } from './modes/sprint';
import { optionPictures } from './option-pictures';
import { type ClassicOptions, options } from './options';
import { createPilot } from './pilot';
import { APPLES_PER_LEVEL, medalsInReach, rules } from './rules';
import { sounds, tune } from './sounds';

export const game: Game<ClassicOptions> = {
  ...info,
  rules,
  options,
  pastVersions: [firstVersion(rules, options)],
  shapeOptions: ['size', 'maze'],
  look,
  optionPictures,
  tune,
  sounds,
  twists: [
    { id: 'flower-show', options: { flowers: true } },
    { id: 'windfall', options: { apples: 5, speed: 'fast' } },
    { id: 'butterfly-day', options: { bonus: true, walls: 'wrap' } },
    { id: 'pocket-lawn', options: { size: 'small' } },
    { id: 'lock-and-key', options: { keys: true, maze: 'pillars' } },
    { id: 'toadstool-wood', options: { toadstools: true, apples: 3, maze: 'bays' } },
    { id: 'rabbit-holes', options: { portals: true, maze: 'rings' } },
    { id: 'apple-chase', options: { runaway: true, sprint: true, apples: 3 } },
    { id: 'night-watch', options: { night: true, keys: true } },
    { id: 'about-turn', options: { flip: true, maze: 'lanes' } },
  ],
  uprightOptions: { size: 'tall' },
  layouts: {
    use: 'single',
    refuse({ start, rows }) {
      if (!start) return message('classic.refuse.noStart');
      return rows[start[1]][start[0]] === '.' ? null : message('classic.refuse.startInWall');
    },
  },
  fullTimer: SPRINT_SECONDS,
  isRanked: ({ gentle }) => !gentle,
  basket: ({ basket }) => (basket ? APPLES_PER_LEVEL : null),
  goal: ({ gentle, walls, basket }) => [
    message('classic.goal', { walls: gentle ? 'gentle' : walls }),
    ...(basket ? [message('classic.option.basket.help')] : []),
  ],
  lessons: ({ gentle, walls, basket }) => [
    'eat',
    ...(gentle ? ['safe'] : [walls === 'wrap' ? 'wrap' : 'flower', 'self']),
    ...(basket ? ['basket'] : []),
  ],
  medals: ['apple-picker', 'basketful', 'harvest', 'full-lawn'],
  medalsInReach,
  hasUnrankedMedals: ({ basket }) => basket,
  splits: [25, 50, 100],
  createPilot,
};
