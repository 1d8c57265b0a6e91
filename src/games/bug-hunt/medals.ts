import type { Medal, NamedOptions } from '../../engine/game';
import type { Hunt } from './hunt';
import { options } from './options';
import { HERPETOLOGIST, ORIGINAL } from './presets';

/** Each is tied to a preset, because free settings could make any of them trivial. */
export const medals: readonly Medal[] = [
  { id: 'collector', name: 'Collector', description: 'Eat 40 bugs in Original.' },
  { id: 'field-guide', name: 'Field guide', description: 'Score 30 in Herpetologist.' },
  { id: 'full-grown', name: 'Full grown', description: 'Win Original.' },
];

const SCORE_MEDALS = [
  { id: 'collector', preset: ORIGINAL, score: 40 },
  { id: 'field-guide', preset: HERPETOLOGIST, score: 30 },
];

export function awardMedals(world: Hunt, scoreBefore: number): void {
  for (const { id, preset, score } of SCORE_MEDALS) {
    if (scoreBefore < score && world.score >= score && isPlaying(world, preset))
      world.events.push({ type: 'medal', id });
  }
}

export function awardWin(world: Hunt): void {
  if (isPlaying(world, ORIGINAL)) world.events.push({ type: 'medal', id: 'full-grown' });
}

function isPlaying(world: Hunt, preset: NamedOptions): boolean {
  return options.every((spec) => world.options[spec.name] === (preset.options[spec.name] ?? spec.default));
}
