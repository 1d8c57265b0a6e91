import { type Cell, type Field, type Point, warpCells } from '../../engine/field';
import type { Level } from '../../engine/level';
import { KEY_SHAPES, type PieceKind, piecesOf, STONE_SIGNS } from '../../engine/pieces';
import { findReach } from '../../engine/reach';
import { toField } from '../../engine/to-field';
import { type Problem, problem } from './problem';

/** Whether the level is meant as a garden with fruit and a gate. */
export function isGarden(level: Level): boolean {
  return level.puzzle === true || piecesOf(level).length > 0;
}

/** What keeps a garden from being played. Whether it can be won is for the solver to say. */
export function* checkPieces(level: Level): Generator<Problem> {
  const pieces = piecesOf(level);
  const cellsOf = (kind: PieceKind): Point[] =>
    pieces.filter((piece) => piece.kind === kind).map(({ at }) => at);
  const start = level.start ? [level.start] : [];
  const [fruit, gates] = [[...cellsOf('fruit'), ...cellsOf('nut')], cellsOf('gate')];
  if (fruit.length === 0) {
    const code = gates.length > 0 ? 'levelCheck.noFruit' : 'levelCheck.noFruitOrGate';
    yield problem('piece', gates.length > 0 ? gates : start, code);
  } else if (gates.length === 0) yield problem('piece', fruit.slice(-1), 'levelCheck.noGate');

  for (const shape of KEY_SHAPES) {
    const locks = cellsOf(`lock-${shape}`);
    if (locks.length > 0 && cellsOf(`key-${shape}`).length === 0)
      yield problem('piece', locks, 'levelCheck.noKey', { shape });
  }
  for (const sign of STONE_SIGNS) {
    const doors = cellsOf(`door-${sign}`);
    if (doors.length > 0 && cellsOf(`stone-${sign}`).length === 0)
      yield problem('piece', doors, 'levelCheck.noStone', { sign });
  }

  const taken = new Set([...start, ...level.warps.flatMap(warpCells)].map(String));
  const buried = pieces.map(({ at }) => at).filter((at) => taken.has(String(at)));
  if (buried.length > 0) yield problem('piece', buried, 'levelCheck.pieceBuried');
  if (level.start && buried.length === 0) yield* checkReach(toField(level), level.start, fruit, gates);
}

function* checkReach(field: Field, start: Point, fruit: Point[], gates: Point[]): Generator<Problem> {
  const cellOf = (point: Point): Cell => field.cell(...point);
  const { reachable } = findReach(field, cellOf(start));
  const lost = fruit.filter((at) => !reachable[cellOf(at)]);
  if (lost.length > 0) yield problem('piece', lost, 'levelCheck.fruitWalledIn');
  if (gates.length > 0 && !gates.some((at) => reachable[cellOf(at)]))
    yield problem('piece', gates, 'levelCheck.gateWalledIn');
}
