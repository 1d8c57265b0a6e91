import type { OptionSpec, OptionsOf } from '../../engine/options';

export const options = [
  {
    name: 'size',
    type: 'choice',
    label: 'Lawn',
    help: 'Small is 10×9 cells, normal 17×15 and large 24×21.',
    default: 'normal',
    choices: [
      { value: 'small', label: 'Small' },
      { value: 'normal', label: 'Normal' },
      { value: 'large', label: 'Large' },
    ],
  },
  {
    name: 'speed',
    type: 'choice',
    label: 'Speed',
    help: 'How fast the snake moves.',
    default: 'normal',
    choices: [
      { value: 'slow', label: 'Slow' },
      { value: 'normal', label: 'Normal' },
      { value: 'fast', label: 'Fast' },
    ],
  },
  {
    name: 'apples',
    type: 'choice',
    label: 'Apples',
    help: 'How many lie on the lawn at once.',
    default: 1,
    choices: [
      { value: 1, label: '1' },
      { value: 3, label: '3' },
      { value: 5, label: '5' },
    ],
  },
  {
    name: 'walls',
    type: 'choice',
    label: 'Edges',
    help: 'Crash at the edge, or come out on the opposite side.',
    default: 'deadly',
    choices: [
      { value: 'deadly', label: 'Deadly' },
      { value: 'wrap', label: 'Wrap' },
    ],
  },
  {
    name: 'flowers',
    type: 'switch',
    label: 'Flowers',
    help: 'A deadly flower springs up after every second apple.',
    default: false,
  },
  {
    name: 'bonus',
    type: 'switch',
    label: 'Butterfly',
    help: 'A butterfly visits, worth less the longer it waits.',
    default: false,
  },
] as const satisfies readonly OptionSpec[];

export type ClassicOptions = OptionsOf<typeof options>;
