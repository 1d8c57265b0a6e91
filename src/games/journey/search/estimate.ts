import type { Cell } from '../../../engine/field';
import { type Item, playerOf, type Scene } from '../../../engine/scene';
import { countCrossings, Distances, FAR } from './distances';

/** In steps: what it is worth to have taken a key, or made a bridge that is needed. */
const KEY_WORTH = 6;
const BRIDGE_WORTH = 8;
const PUSH_STEPS = 2;
/** Joining more cells than this at every step would be too slow, so each then counts the same. */
const MOST_JOINED = 48;
const STEPS_PER_FRUIT = 10;

/** A guess at the steps that are left, good enough to rank the positions of one garden. It may be too high. */
export function createEstimate(scene: Readonly<Scene>): (layout: number) => number {
  const { field } = scene;
  const distances = new Distances(field);
  const isWanted = ({ kind }: Item): boolean => kind === 'apple' || kind === 'key';
  const toItem = new Map(scene.items.filter(isWanted).map(({ cell }) => [cell, distances.to(cell)]));
  const gates = field.cellsWith('gate', 'exit');
  const toGate = distances.to(...gates);
  const places = field.cellsWith('water', 'stone-sun', 'stone-moon');
  const toPlace = places.map((cell) => distances.to(cell));
  const between = (from: Cell, to: Cell): number => (toItem.get(to) as Int32Array)[from];

  /** The length of the shortest tree that joins the cells and the gate. */
  function span(cells: readonly Cell[]): number {
    if (toItem.size > MOST_JOINED) return cells.length * STEPS_PER_FRUIT;
    const left = cells.map((cell) => ({ cell, steps: toGate[cell] }));
    let sum = 0;
    while (left.length > 0) {
      const nearest = left.reduce((best, each) => (each.steps < best.steps ? each : best));
      left.splice(left.indexOf(nearest), 1);
      sum += nearest.steps;
      for (const each of left)
        each.steps = Math.min(each.steps, between(each.cell, nearest.cell), between(nearest.cell, each.cell));
    }
    return sum;
  }

  const start = playerOf(scene).head;

  function chores(cells: readonly Cell[]): number {
    const crates = scene.items.filter(({ kind }) => kind === 'crate');
    const crossings = places.length > 0 ? countCrossings(field, start) : [];
    const bridges = Math.max(0, ...[...cells, ...gates].map((cell) => crossings[cell] ?? 0));
    if (bridges > crates.length) return FAR;
    let steps = bridges * BRIDGE_WORTH + scene.items.filter(({ kind }) => kind === 'key').length * KEY_WORTH;
    for (const { cell } of places.length > 0 ? crates : []) {
      const pushes = places.map((place, index) =>
        field.tile(place) === 'bridge' ? FAR : toPlace[index][cell],
      );
      steps += PUSH_STEPS * (Math.min(...pushes) % FAR);
    }
    return steps;
  }

  // `layout` tells one state of the garden from another, whatever the snake is doing.
  const known = new Map<number, { cells: Cell[]; steps: number }>();
  return (layout) => {
    let rest = known.get(layout);
    if (!rest) {
      const cells = scene.items.filter(isWanted).map(({ cell }) => cell);
      rest = { cells, steps: span(cells) + chores(cells) };
      known.set(layout, rest);
    }
    const { head } = playerOf(scene);
    let nearest = rest.cells.length === 0 ? toGate[head] : FAR;
    for (const cell of rest.cells) {
      if (between(head, cell) === FAR) return FAR;
      nearest = Math.min(nearest, between(head, cell));
    }
    return rest.steps + nearest;
  };
}
