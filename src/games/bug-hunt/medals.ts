import type { OptionSet } from '../../engine/game';
import { type MedalInReach, medalsByCount } from '../../engine/progress';
import { awardMedal } from '../../engine/world';
import type { Hunt } from './hunt';
import { options } from './options';
import { HERPETOLOGIST, ORIGINAL } from './presets';

/** Each is tied to a preset, because free settings could make any of them trivial. */
export const medals: readonly string[] = ['collector', 'field-guide', 'full-grown'];

const SCORE_MEDALS = [
  { id: 'collector', preset: ORIGINAL, score: 40 },
  { id: 'field-guide', preset: HERPETOLOGIST, score: 30 },
];

export function awardMedals(world: Hunt, scoreBefore: number): void {
  for (const { id, preset, score } of SCORE_MEDALS) {
    if (scoreBefore < score && world.score >= score && isPlaying(world, preset)) awardMedal(world, id);
  }
}

export function awardWin(world: Hunt): void {
  if (isPlaying(world, ORIGINAL)) awardMedal(world, 'full-grown');
}

function isPlaying(world: Hunt, preset: OptionSet): boolean {
  return options.every((spec) => world.options[spec.name] === (preset.options[spec.name] ?? spec.default));
}

export function medalsInReach(world: Hunt): MedalInReach[] {
  const byScore = SCORE_MEDALS.filter(({ preset }) => isPlaying(world, preset)).flatMap(({ id, score }) =>
    medalsByCount({ [score]: id }, 'points', world.score),
  );
  return isPlaying(world, ORIGINAL) ? [...byScore, { id: 'full-grown' }] : byScore;
}
