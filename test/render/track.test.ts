import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/engine/direction';
import { allEdges, Field } from '../../src/engine/field';
import { Snake } from '../../src/engine/snake';
import { Board } from '../../src/render/board';
import { Track, TrackPoint } from '../../src/render/garden/track';
import { numberWarps } from '../../src/render/warps';

/** The track of a snake that grows with each move. A move is a direction, or one and how many cells it jumps. */
function trackOf(field, from, moves, turned = false) {
  const snake = new Snake(1, 'player', field, [field.cell(...from)], 'right');
  snake.owed = moves.length;
  for (const [step, [heading, cells = 1]] of moves.map((move) => [move].flat()).entries()) {
    snake.heading = heading;
    snake.advance(
      cells === 1 ? field.next(snake.head, heading) : field.next(field.next(snake.head, heading), heading),
      step,
    );
  }
  const track = new Track();
  track.lay(new Board(field, turned, true), snake);
  const at = (behind) => {
    const spot = new TrackPoint();
    track.locate(behind, spot);
    return spot;
  };
  return { track, at };
}

test('a corner is a quarter of a circle', () => {
  const { at } = trackOf(new Field(9, 9), [3, 4], ['right', 'up', 'up']);
  for (const behind of [1.55, 1.8, 2, 2.3])
    expect(Math.hypot(at(behind).x - 4, at(behind).y - 4)).toBeCloseTo(0.5);
});

test('a body has no gap, whatever its turns, jumps and turnings round', () => {
  const move = fc.tuple(fc.constantFrom(...DIRECTIONS), fc.constantFrom(1, 1, 2));
  const property = fc.property(
    fc.array(move, { minLength: 1, maxLength: 12 }),
    fc.boolean(),
    (moves, turned) => {
      const { at } = trackOf(new Field(61, 55), [30, 27], moves, turned);
      let widest = 0;
      for (let behind = 0; behind < moves.length; behind += 0.02)
        widest = Math.max(
          widest,
          Math.hypot(at(behind).x - at(behind + 0.02).x, at(behind).y - at(behind + 0.02).y),
        );
      expect(widest).toBeLessThan(0.07);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test('at a wrapping edge it runs to the edge and on from the opposite one', () => {
  const { track, at } = trackOf(new Field(5, 5, allEdges('wrap')), [4, 2], ['right']);
  expect(track.bend(0).entryLink).toBe('wrap');
  expect(at(0.501).x).toBeCloseTo(5);
  expect(at(0.499).x).toBeCloseTo(0);
});

const WARPS = [
  { from: [2, 2], size: 1, to: [6, 6] },
  { from: [0, 8], size: 1, to: null },
  { from: [6, 6], size: 1, to: [2, 2] },
];

test('it dwindles into the middle of one warp and grows out of its twin', () => {
  const { at } = trackOf(new Field(9, 9, allEdges('deadly'), WARPS), [1, 2], ['right']);
  expect(at(0.5001).x).toBeCloseTo(2.5);
  expect(at(0.4999).x).toBeCloseTo(6.5);
  expect([at(1).girth, at(0.5).girth, at(0).girth]).toEqual([1, 0, 1]);
});

test('warps that lead to each other share their number', () => {
  expect([...numberWarps(new Field(9, 9, allEdges('deadly'), WARPS)).values()]).toEqual([0, 1, 0]);
});

test("a turned field's top edge is on the right", () => {
  const board = new Board(new Field(4, 3, { ...allEdges('deadly'), top: 'wrap' }), true, true);
  expect(
    board
      .posts()
      .filter(({ kind }) => kind === 'wrap')
      .map(({ x }) => x),
  ).toEqual(Array(4).fill(3.375));
});
