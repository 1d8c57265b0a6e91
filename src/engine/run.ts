import type { Command } from './command';
import type { GameEvent } from './events';
import type { Game, Rules } from './game';
import { hash } from './hash';
import { encodeInput } from './inputs';
import type { Recording } from './recording';
import { isFinished } from './scene';
import type { Setup } from './setup';
import type { World } from './world';

const NO_EVENTS: readonly GameEvent[] = [];

/** Takes one step, starting the round if it is ready. A finished game stays as it is. */
export function stepWorld(rules: Rules, world: World, command: Command | null): readonly GameEvent[] {
  if (isFinished(world)) return NO_EVENTS;
  if (world.events.length > 0) world.events = [];
  world.phase = 'playing';
  world.step++;
  rules.step(world, command);
  return world.events;
}

/** A game and the commands that it has been given. Keys, bots, the autopilot and replays all play through one. */
export class Run {
  readonly world: World;
  private inputs = '';
  private lastInputStep = 0;

  constructor(
    readonly game: Game,
    readonly setup: Setup,
  ) {
    this.world = game.rules.create(setup);
  }

  step(command: Command | null): readonly GameEvent[] {
    const { world } = this;
    if (command !== null && !isFinished(world)) {
      this.inputs += encodeInput(world.step - this.lastInputStep, command);
      this.lastInputStep = world.step + 1;
    }
    return stepWorld(this.game.rules, world, command);
  }

  /** The game so far. It is both the saved game and the replay. */
  save(): Recording {
    const { world, setup, inputs } = this;
    const body = world.snakes[0]?.cells() ?? [];
    const items = world.items.map((item) => item.cell);
    const check = hash(
      [setup.game, setup.seed, world.step, world.level, world.lives, body, items, inputs].join('|'),
    );
    return { setup, inputs, steps: world.step, score: world.score, check };
  }
}
