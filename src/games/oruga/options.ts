import type { OptionSpec, OptionsOf } from '../../engine/options';

export const options = [
  {
    name: 'diagonals',
    type: 'switch',
    label: 'Diagonals',
    help: 'Crawl in eight directions and eat mushrooms, as in the first version of the game.',
    default: false,
  },
] as const satisfies readonly OptionSpec[];

export type OrugaOptions = OptionsOf<typeof options>;
