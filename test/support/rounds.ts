import { addItem } from '../../src/engine/world';

const MAX_STEPS = 20_000;

export const eventTypes = (events) => events.map((event) => event.type);

/** Plays until an event is the `last` or the game ends, and returns all the events. */
export function playUntil(run, pilot, last) {
  const events = [];
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    const latest = run.step(pilot(run.world));
    events.push(...latest);
    if (latest.some(last) || ['over', 'won'].includes(run.world.phase)) return events;
  }
  throw new Error(`Still playing after ${MAX_STEPS} steps.`);
}

export const playRound = (run, pilot) => playUntil(run, pilot, (event) => event.type === 'round-end');

/** A pilot that goes round a square of 20 cells. */
export const circle = ({ step }) => (step > 0 && step % 5 === 0 ? 'turn-right' : null);

/** Moves the first item in front of the snake, and takes the step that eats it. */
export function feed(run) {
  const { world } = run;
  const [snake] = world.snakes;
  addItem(world, world.items.shift().kind, world.field.next(snake.head, snake.heading));
  return run.step(null);
}
