import type { StraightDirection } from '../../src/engine/direction';
import { hash } from '../../src/engine/hash';
import type { Level } from '../../src/engine/level';
import { piecesOf } from '../../src/engine/pieces';
import { Random } from '../../src/engine/random';
import { checkLevel } from '../../src/formats/levels/checks';
import { finish, solve } from '../../src/games/journey/search/solver';
import { analyse, idleKinds, worldOf } from './analyse';
import { difficultyOf } from './difficulty';
import { nearestFruitChance } from './nearest-fruit';
import { explore, growGraph } from './position-graph';
import { firstSketch, IDEAS, type Idea, levelFrom, vary } from './sketch';
import { canonicalLayout, canonicalRun, mapLevel } from './symmetry';
import { distanceFrom, suits, WEEK, type Weekday } from './week';

/** It keeps the puzzles small, and every hint quick. */
const MOST_POSITIONS = 9000;
const SEARCH = { states: 1500, bytes: Infinity };
/** A sketch is dropped after this many changes that did not improve it. */
const PATIENCE = 70;
/** Of one idea in a week. */
const MOST_USES = 3;
const STAGE = 100;

/** How many kinds of piece the run never meets: those would be no more than walls. */
function countUnmet(level: Level, run: readonly StraightDirection[]): number {
  const world = worldOf(level);
  const { field, snakes } = world;
  const met = new Set<string>();
  for (const way of run) {
    const { head } = snakes[0];
    const entered = field.adjacent(head, way);
    met.add(String(field.point(field.next(head, way))));
    if (field.warpAt(entered)) met.add('warp');
    if (Math.abs(field.x(entered) - field.x(head)) > 1) met.add('wrap');
    world.own.garden.move(way);
  }
  const pieces = piecesOf(level);
  const water = pieces.filter(({ kind }) => kind === 'water');
  return [
    // A nut can be cracked, and a stone weighed down, without the head.
    ...pieces.filter(({ kind }) => !/nut|stone|water/.test(kind)).map(({ at }) => met.has(String(at))),
    water.length === 0 || water.some(({ at }) => met.has(String(at))),
    level.warps.length === 0 || met.has('warp'),
    level.edges.left !== 'wrap' || met.has('wrap'),
  ].filter((isMet) => !isMet).length;
}

/**
 * How far it is from a puzzle for that weekday, which is 0. Each stage is dearer than the one before, and is looked at
 * only once that one is passed, and while the answer can still be within `limit`.
 */
function faultOf(level: Level, weekday: Weekday, limit: number): number {
  if (checkLevel(level).length > 0) return Infinity;
  const world = worldOf(level);
  const solution = finish(solve(world, SEARCH));
  if (solution.outcome !== 'solved') return 3 * STAGE;
  const { moves } = solution;
  const unmet = countUnmet(level, moves) + distanceFrom(weekday.par, moves.length) / 4;
  if (unmet > 0) return 2 * STAGE + unmet;
  const chance = nearestFruitChance(growGraph(world));
  const ease = Math.ceil(chance) + chance;
  if (ease > 0 && STAGE + ease > limit) return Infinity;
  const slack = ease + idleKinds(level, moves.length, SEARCH).length;
  if (slack > 0) return STAGE + slack;
  const graph = explore(world, { most: MOST_POSITIONS });
  return graph ? distanceFrom(weekday.difficulty, difficultyOf(graph)) : STAGE;
}

/** Improves a first sketch by trial, until it suits the weekday or gets no better. Null unless it is then sound. */
function improve(ideas: readonly Idea[], weekday: Weekday, random: Random): Level | null {
  let sketch = firstSketch(ideas, random);
  let fault = faultOf(levelFrom(sketch), weekday, Infinity);
  for (let patience = PATIENCE; patience > 0 && fault > 0; patience--) {
    const varied = vary(sketch, random);
    const newFault = faultOf(levelFrom(varied), weekday, fault);
    if (newFault < fault) patience = PATIENCE;
    if (newFault <= fault) [sketch, fault] = [varied, newFault];
  }
  return fault < STAGE
    ? mapLevel(levelFrom(sketch), { isMirrored: false, turns: random.pick([0, 0, 0, 2]) })
    : null;
}

/** Of two ideas drawn, the one that the week has had less of. */
function chooseIdeas(count: number, used: readonly Idea[], random: Random): Idea[] {
  const uses = (idea: Idea): number => used.filter((each) => each === idea).length;
  const ideas = new Set<Idea>();
  while (ideas.size < count) {
    const [one, other] = [random.pick(IDEAS), random.pick(IDEAS)];
    const idea = uses(other) < uses(one) ? other : one;
    if (uses(idea) < MOST_USES) ideas.add(idea);
  }
  return [...ideas];
}

/**
 * A week's puzzles, the same on any machine. It aims at the hardest day that is left, and one that falls short may fill an
 * easier day. `taken` has the canonical layouts and runs so far, and gains these.
 */
export function inventWeek(week: number, taken: Set<string>): Level[] {
  const random = new Random(hash(`puzzles of week ${week}`));
  const days: (Level | null)[] = WEEK.map(() => null);
  const used: Idea[] = [];
  while (days.includes(null)) {
    const aim = WEEK[days.lastIndexOf(null)];
    const ideas = chooseIdeas(random.between(...aim.ideas), used, random);
    const level = improve(ideas, aim, random);
    if (!level) continue;
    const { run, difficulty, faults } = analyse(level);
    const day = WEEK.findIndex(
      (weekday) => suits(weekday, difficulty, run.length) && ideas.length <= weekday.ideas[1],
    );
    const forms = [canonicalLayout(level), canonicalRun(run)];
    if (days[day] !== null || faults.length > 0 || forms.some((form) => taken.has(form))) continue;
    days[day] = { ...level, number: week * WEEK.length + day + 1, par: run.length };
    used.push(...ideas);
    for (const form of forms) taken.add(form);
  }
  return days as Level[];
}
