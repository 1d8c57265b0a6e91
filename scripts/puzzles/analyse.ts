import type { StraightDirection } from '../../src/engine/direction';
import { allEdges } from '../../src/engine/field';
import type { Level } from '../../src/engine/level';
import { piecesOf } from '../../src/engine/pieces';
import { checkLevel } from '../../src/formats/levels/checks';
import { type JourneyWorld, rules } from '../../src/games/journey/rules';
import { wins } from '../../src/games/journey/search/sandbox';
import { finish, LIMITS, solve } from '../../src/games/journey/search/solver';
import { difficultyOf } from './difficulty';
import { nearestFruitChance } from './nearest-fruit';
import { explore } from './position-graph';

export interface Analysis {
  /** A shortest solution. Empty if there is none. */
  readonly run: readonly StraightDirection[];
  readonly difficulty: number;
  readonly positions: number;
  /** Why it is not a sound puzzle. Empty if it is. */
  readonly faults: readonly string[];
}

/** Without the checks of a setup, which would refuse a lock whose key was taken away. */
export function worldOf(level: Level): JourneyWorld {
  const setup = { game: 'journey', rules: rules.version, seed: 0, level: 1, options: {}, layouts: [level] };
  return rules.create(setup);
}

/** The garden without each kind of piece, such as `arrow-up`, each family, such as `arrow`, its warps, and its wrapping. */
function* withEachKindGone(level: Level): Generator<[kind: string, rest: Level]> {
  const pieces = piecesOf(level);
  const kinds = new Set<string>(pieces.map(({ kind }) => kind).filter((kind) => kind !== 'gate'));
  const families = [...kinds].map((kind) => kind.split('-')[0]);
  for (const name of new Set([...kinds, ...families.filter((name, at) => families.indexOf(name) < at)]))
    yield [name, { ...level, pieces: pieces.filter(({ kind }) => !`${kind}-`.startsWith(`${name}-`)) }];
  if (level.warps.length > 0) yield ['warp', { ...level, warps: [] }];
  if (Object.values(level.edges).includes('wrap')) yield ['wrap', { ...level, edges: allEdges('deadly') }];
}

/** The kinds of piece whose loss is not shown to change the par or leave no solution. */
export function idleKinds(level: Level, par: number, limits = LIMITS): string[] {
  const isIdle = (world: JourneyWorld): boolean => {
    // With nothing to eat, the gate never opens.
    if (world.foodLeft === 0) return false;
    const solution = finish(solve(world, limits));
    return solution.outcome === 'solved' ? solution.moves.length === par : solution.outcome === 'gave-up';
  };
  return [...withEachKindGone(level)].filter(([, rest]) => isIdle(worldOf(rest))).map(([kind]) => kind);
}

/** Proves the par twice, by the solver and by trying every move, and holds the puzzle to what a good one must show. */
export function analyse(level: Level): Analysis {
  const world = worldOf(level);
  const graph = explore(world);
  if (!graph) return { run: [], difficulty: Number.NaN, positions: Infinity, faults: ['too many positions'] };
  const solution = finish(solve(world));
  const run = solution.outcome === 'solved' ? solution.moves : [];
  const faults: string[] = checkLevel(level).map(({ message }) => message.code);
  if (graph.par === null) faults.push('no solution');
  else {
    if (run.length !== graph.par || !wins(world, run)) faults.push(`the solver misses par ${graph.par}`);
    if (level.par && level.par !== graph.par) faults.push(`par is ${graph.par}, not ${level.par}`);
    if (nearestFruitChance(graph) > 0) faults.push('heading for the nearest fruit can win');
    faults.push(...idleKinds(level, graph.par).map((kind) => `${kind} makes no difference`));
  }
  return { run, difficulty: difficultyOf(graph), positions: graph.next.length, faults };
}
