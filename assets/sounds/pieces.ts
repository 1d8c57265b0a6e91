import type { Recipe } from '../../src/audio/synth.ts';
import { BELL, note, PURE, REED, ROUND, rasp, tune, WOOD } from './instruments.ts';

/** The sounds of the pieces that Journey and Classic's modes share. */
export const PIECE_RECIPES: Record<string, Recipe> = {
  key: {
    level: 0.4,
    layers: [{ band: 6200, ms: 110, gain: 0.5, flutter: 38 }, ...tune(BELL, [24, 31, 28], 45, 130)],
  },
  unlock: {
    level: 0.42,
    layers: [
      { band: 2600, ms: 16 },
      { band: 1700, at: 60, ms: 26, gain: 1.4 },
      { timbre: BELL, hz: note(19), at: 90, ms: 170, gain: 0.7, damping: 1 },
    ],
  },
  toadstool: {
    level: 0.42,
    layers: [{ timbre: REED, hz: [700, 560, 620, 440, 480, 330], ms: 230, decay: 1.4 }],
  },
  crack: {
    level: 0.42,
    layers: [
      { band: 3200, ms: 14, gain: 1.4 },
      { band: 1900, at: 30, ms: 40, flutter: 90 },
      { timbre: WOOD, hz: [820, 560], at: 30, ms: 80, decay: 5 },
    ],
  },
  whirr: { level: 0.24, layers: [{ band: [1400, 3000], ms: 130, attack: 20, decay: 1, flutter: 45 }] },
  push: {
    level: 0.26,
    wander: 0.06,
    layers: [
      { band: [650, 900], ms: 120, decay: 1, flutter: 60 },
      { timbre: WOOD, hz: [400, 350], at: 70, ms: 60, gain: 0.6 },
    ],
  },
  splash: {
    level: 0.45,
    layers: [
      { band: [1100, 3800, 2400], ms: 260, attack: 12, decay: 2.5, gain: 1.4 },
      { timbre: PURE, hz: [360, 820], at: 20, ms: 80 },
      { timbre: PURE, hz: [620, 1250], at: 150, ms: 55, gain: 0.4 },
    ],
  },
  creak: { level: 0.26, layers: [{ timbre: rasp(2), hz: [330, 410, 520], ms: 150, decay: 1, flutter: 48 }] },
  latch: {
    level: 0.3,
    layers: [
      { timbre: WOOD, hz: [460, 340], ms: 70, decay: 5 },
      { band: 2300, at: 45, ms: 18, gain: 0.7 },
    ],
  },
  bump: { level: 0.24, layers: [{ timbre: ROUND, hz: [400, 320], ms: 70, decay: 4 }] },
  rewind: { level: 0.2, layers: [{ timbre: ROUND, hz: [880, 700, 440], ms: 100, attack: 30, decay: 0.5 }] },
  flip: {
    level: 0.3,
    layers: [
      { timbre: ROUND, hz: [440, 990, 440], ms: 170, decay: 0.8 },
      { band: [1500, 4000, 1500], ms: 170, attack: 40, decay: 0.5, gain: 0.3 },
    ],
  },
};
