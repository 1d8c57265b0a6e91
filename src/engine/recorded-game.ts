import type { Commands } from './command';
import { deepCopy } from './copy';
import type { GameEvent } from './events';
import type { Game, Rules } from './game';
import { hash } from './hash';
import { InputWriter } from './inputs';
import type { Recording } from './recording';
import { isFinished, sceneOf } from './scene';
import type { Setup } from './setup';
import { gameAtVersion } from './versions';
import type { World } from './world';

const NO_EVENTS: readonly GameEvent[] = [];

/** Takes one step, starting the round if it is ready. A finished game stays as it is. */
export function stepWorld(rules: Rules, world: World, ...commands: Commands): readonly GameEvent[] {
  if (isFinished(world)) return NO_EVENTS;
  if (world.events.length > 0) world.events = [];
  world.endedRound = null;
  if (rules.intercept?.(world, commands[0] ?? null)) return world.events;
  world.phase = 'playing';
  world.step++;
  rules.step(world, ...commands);
  return world.events;
}

/** A game and the commands that it has been given. Keys, bots, the autopilot and replays all play through one. */
export class RecordedGame {
  /** With the rules and options of the setup's own version. */
  readonly game: Game;
  readonly world: World;
  readonly seats: number;
  /** People have the first seats, and computer snakes the rest. */
  readonly people: number;
  private readonly inputs: InputWriter;

  constructor(
    game: Game,
    readonly setup: Setup,
  ) {
    this.game = gameAtVersion(game, setup.rules);
    this.world = this.game.rules.create(setup);
    this.seats = this.world.players?.length ?? 1;
    this.people = this.world.players?.filter(({ control }) => control === 'person').length ?? 1;
    this.inputs = new InputWriter(this.seats);
  }

  get canUndo(): boolean {
    return this.game.hasUndo?.(this.world) ?? false;
  }

  /** One command for each seat. A person's that is left out goes straight on; a computer's is the rival's choice. */
  step(...commands: Commands): readonly GameEvent[] {
    const { world, game } = this;
    if (isFinished(world)) return NO_EVENTS;
    while (commands.length < this.people) commands.push(null);
    while (commands.length < this.seats)
      commands.push(game.rival?.(sceneOf(world), commands.length, world.options) ?? null);
    const before = world.step;
    const events = stepWorld(game.rules, world, ...commands);
    // A recording holds only the steps that stand.
    if (world.step > before) this.inputs.add(before, commands);
    else this.inputs.cutAt(world.step);
    return events;
  }

  /** A snapshot, with its world and its recording so far, which plays on by itself. */
  copy(): RecordedGame {
    return deepCopy(this, [this.game, this.setup, this.setup.options]);
  }

  /** The player has been shown a hint. No undo takes that back. */
  markHinted(): void {
    if (this.world.rating && !isFinished(this.world)) this.world.rating.hinted = true;
  }

  /** The game so far. It is both the saved game and the replay. */
  save(): Recording {
    const { world, setup } = this;
    const inputs = this.inputs.text();
    const bodies = world.snakes.slice(0, this.seats).flatMap((snake) => snake.cells());
    const items = world.items.map((item) => item.cell);
    const hinted = world.rating?.hinted;
    const check = hash(
      [setup.game, setup.seed, world.step, world.level, world.lives, bodies, items, inputs].join('|') +
        (hinted ? '|hinted' : ''),
    );
    return { setup, inputs, steps: world.step, score: world.score, check, ...(hinted && { hinted }) };
  }
}
