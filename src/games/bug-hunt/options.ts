import type { OptionSpec, OptionsOf } from '../../engine/options';

/** The shortest step in ms: about two frames, so that the snake still glides and never flickers. */
export const FASTEST_WAIT = 30;
export const SLOWEST_WAIT = 5000;

const WALL_KINDS = [
  { value: 'wrap', label: 'Wrap' },
  { value: 'deadly', label: 'Deadly' },
  { value: 'blockade', label: 'Blockade' },
] as const;

const ONE_WALL = {
  type: 'choice',
  help: 'A kind for this wall alone.',
  default: 'same',
  choices: [{ value: 'same', label: 'Same' }, ...WALL_KINDS],
} as const;

const pace = [
  {
    name: 'wait',
    type: 'number',
    label: 'Step time',
    help: `From ${FASTEST_WAIT} ms up. Below 0, the snake takes one step for each press.`,
    default: 231,
    min: -SLOWEST_WAIT,
    max: SLOWEST_WAIT,
    unit: 'ms',
  },
  {
    name: 'speedUp',
    type: 'number',
    label: 'Speed-up',
    help: 'How much the step time falls over every 100 moves.',
    default: 0,
    min: 0,
    max: 1000,
    unit: 'ms',
  },
  {
    name: 'minWait',
    type: 'number',
    label: 'Shortest step',
    help: 'The speed-up stops at this step time.',
    default: 60,
    min: FASTEST_WAIT,
    max: SLOWEST_WAIT,
    unit: 'ms',
  },
] as const;

const moves = [
  {
    name: 'diagonals',
    type: 'switch',
    label: 'Diagonals',
    help: 'Steer in eight directions.',
    default: false,
  },
  {
    name: 'jump',
    type: 'switch',
    label: 'Jump',
    help: 'Hop over one cell of your own body.',
    default: false,
  },
  {
    name: 'cannibal',
    type: 'switch',
    label: 'Cannibal',
    help: 'Pass through your own body unharmed.',
    default: false,
  },
] as const;

const growth = [
  {
    name: 'size',
    type: 'number',
    label: 'Starting length',
    help: 'The snake unrolls to this length as it sets off.',
    default: 5,
    min: 1,
    max: 5000,
    unit: 'cells',
  },
  {
    name: 'grow',
    type: 'number',
    label: 'Growth per bug',
    help: 'Below 0, each bug makes you shorter.',
    default: 5,
    min: -1000,
    max: 1000,
    unit: 'cells',
  },
  {
    name: 'maxSize',
    type: 'number',
    label: 'Winning length',
    help: 'Grow this long to win, or shrink away to nothing.',
    default: 997,
    min: 2,
    max: 9999,
    unit: 'cells',
  },
  {
    name: 'shed',
    type: 'number',
    label: 'Shed every',
    help: 'Moves from one shedding to the next; 0 for never.',
    default: 0,
    min: 0,
    max: 9999,
    unit: 'moves',
  },
  {
    name: 'sheds',
    type: 'number',
    label: 'Growth per shedding',
    help: 'Below 0, each shedding makes you shorter.',
    default: 5,
    min: -1000,
    max: 1000,
    unit: 'cells',
  },
  {
    name: 'skin',
    type: 'switch',
    label: 'Old skin',
    help: 'Shedding leaves skin behind, as solid as your body.',
    default: false,
  },
] as const;

const prey = [
  {
    name: 'bugs',
    type: 'number',
    label: 'Bugs',
    help: 'How many are in the field at once.',
    default: 1,
    min: 1,
    max: 100,
  },
  {
    name: 'evade',
    type: 'number',
    label: 'Bugs flee after',
    help: 'An uneaten bug then runs elsewhere; 0 for never.',
    default: 300,
    min: 0,
    max: 9999,
    unit: 'steps',
  },
  {
    name: 'powerUps',
    type: 'switch',
    label: 'Power-ups',
    help: 'Pick-ups that slow you, make you a ghost, shrink you or double your score.',
    default: false,
  },
] as const;

const field = [
  {
    name: 'width',
    type: 'number',
    label: 'Width',
    help: 'The field from left to right.',
    default: 44,
    min: 10,
    max: 80,
    unit: 'cells',
  },
  {
    name: 'height',
    type: 'number',
    label: 'Height',
    help: 'The field from top to bottom.',
    default: 26,
    min: 10,
    max: 80,
    unit: 'cells',
  },
  {
    name: 'obstacles',
    type: 'number',
    label: 'Rocks',
    help: 'Scattered over at most a fifth of the field.',
    default: 0,
    min: 0,
    max: 1280,
  },
  {
    name: 'obstacleKind',
    type: 'choice',
    label: 'Kind of rock',
    help: 'A deadly rock is a crash; a blockade only stops you.',
    default: 'deadly',
    choices: [WALL_KINDS[1], WALL_KINDS[2]],
  },
  {
    name: 'randomStart',
    type: 'switch',
    label: 'Random start',
    help: 'Begin at any safe place instead of the centre.',
    default: false,
  },
] as const;

const walls = [
  {
    name: 'walls',
    type: 'choice',
    label: 'Walls',
    help: 'Come out on the far side, crash, or stop until you turn.',
    default: 'wrap',
    choices: WALL_KINDS,
  },
  { ...ONE_WALL, name: 'wallTop', label: 'Top wall' },
  { ...ONE_WALL, name: 'wallRight', label: 'Right wall' },
  { ...ONE_WALL, name: 'wallBottom', label: 'Bottom wall' },
  { ...ONE_WALL, name: 'wallLeft', label: 'Left wall' },
] as const;

const limits = [
  {
    name: 'lives',
    type: 'number',
    label: 'Lives',
    help: 'Each new life starts short again, with your score kept.',
    default: 1,
    min: 1,
    max: 99,
  },
  {
    name: 'health',
    type: 'number',
    label: 'Health',
    help: 'Crashes that each life survives, for a quarter of its length.',
    default: 0,
    min: 0,
    max: 99,
  },
  {
    name: 'maxEvasions',
    type: 'number',
    label: 'Escape limit',
    help: 'The game ends when so many bugs have fled; 0 for no limit.',
    default: 0,
    min: 0,
    max: 9999,
  },
  {
    name: 'maxMoves',
    type: 'number',
    label: 'Move limit',
    help: 'The game ends after so many moves; 0 for no limit.',
    default: 0,
    min: 0,
    max: 1_000_000,
  },
] as const;

function inGroup<Spec extends OptionSpec>(group: string, specs: readonly Spec[]): Spec[] {
  return specs.map((spec) => ({ ...spec, group }));
}

export const options = [
  ...inGroup('Moves', moves),
  ...inGroup('Pace', pace),
  ...inGroup('Growth', growth),
  ...inGroup('Bugs and power-ups', prey),
  ...inGroup('Field', field),
  ...inGroup('Walls', walls),
  ...inGroup('Lives and limits', limits),
];

export type BugHuntOptions = OptionsOf<typeof options>;
