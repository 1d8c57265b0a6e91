import type { OptionSpec, OptionsOf } from '../../engine/options';

const MODE = { type: 'switch', group: 'modes', default: false } as const;

export const options = [
  { name: 'size', type: 'choice', default: 'normal', choices: ['small', 'normal', 'large', 'tall'] },
  { name: 'speed', type: 'choice', default: 'normal', choices: ['stroll', 'slow', 'normal', 'fast'] },
  { name: 'apples', type: 'choice', default: 1, choices: [1, 3, 5] },
  { name: 'walls', type: 'choice', default: 'deadly', choices: ['deadly', 'wrap'] },
  { name: 'flowers', type: 'switch', default: false },
  { name: 'bonus', type: 'switch', default: false },
  { name: 'basket', type: 'switch', default: false },
  {
    name: 'maze',
    type: 'choice',
    group: 'modes',
    default: 'none',
    choices: ['none', 'pillars', 'lanes', 'bays', 'rings', 'diamond'],
  },
  { ...MODE, name: 'portals' },
  { ...MODE, name: 'keys' },
  { ...MODE, name: 'toadstools' },
  { ...MODE, name: 'runaway' },
  { ...MODE, name: 'flip' },
  { ...MODE, name: 'night' },
  { ...MODE, name: 'sprint' },
  { ...MODE, name: 'gentle' },
] as const satisfies readonly OptionSpec[];

export type ClassicOptions = OptionsOf<typeof options>;
