import type { OptionSpec, OptionsOf } from '../../engine/options';

export const FEWEST_SNAKES = 2;
export const MOST_SNAKES = 6;
export const MAPS = [
  'open',
  'beds',
  'pillars',
  'windmill',
  'courtyard',
  'no-fences',
  'gates',
  'molehills',
  'roses',
] as const;

export const options = [
  { name: 'players', type: 'number', default: 1, min: 1, max: 6 },
  { name: 'rivals', type: 'number', default: 3, min: 0, max: 5 },
  { name: 'skill', type: 'choice', default: 'normal', choices: ['easy', 'normal', 'hard'] },
  { name: 'mode', type: 'choice', default: 'survival', choices: ['survival', 'feast'] },
  { name: 'rounds', type: 'number', default: 3, min: 1, max: 99 },
  { name: 'map', type: 'choice', default: 'open', choices: MAPS },
  { name: 'teams', type: 'switch', default: false },
  { name: 'powerUps', type: 'switch', default: true },
  { name: 'speed', type: 'choice', default: 'normal', choices: ['slow', 'normal', 'fast'] },
] as const satisfies readonly OptionSpec[];

export type ArenaOptions = OptionsOf<typeof options>;

/** How many rivals may join these people. A team needs someone to play against. */
export function rivalRange({ players, teams }: ArenaOptions): [min: number, max: number] {
  return [Math.max(FEWEST_SNAKES - players, Number(teams)), MOST_SNAKES - players];
}
