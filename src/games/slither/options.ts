import type { OptionSpec, OptionsOf } from '../../engine/options';

export const options = [
  {
    name: 'practice',
    type: 'switch',
    label: 'Practice',
    help: 'Endless lives, no extra apples and no score.',
    default: false,
  },
  {
    name: 'senior',
    type: 'switch',
    label: 'Spencer Senior',
    help: 'An older snake, who takes about a quarter longer over each step.',
    default: false,
  },
  {
    name: 'plums',
    type: 'number',
    label: 'Plums',
    help: 'Bouncing plums are deadly to the head, and each makes apples worth more.',
    default: 0,
    min: 0,
    max: 2,
  },
] as const satisfies readonly OptionSpec[];

export type SlitherOptions = OptionsOf<typeof options>;
