import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { picture } from '../../components/pictures';
import { distanceAfter, LAWN_CELLS, LEGS, START, TRACK } from './course';

const CELL_MS = 170;
const FIRST_LENGTH = 3.5;
const GROWTH_PER_CELL = 0.25;
/** From tail to neck: the share of the length that each layer leaves out, and its width. */
const TAPER = [0.3, 0.38, 0.46, 0.54, 0.62, 0.7].map((width, index) => [index * 0.07, width]);
const CHEQUER = Array.from({ length: LAWN_CELLS ** 2 }, (_, cell) =>
  cell % 2 ? `M${(cell % LAWN_CELLS) - 0.5} ${Math.floor(cell / LAWN_CELLS) - 0.5}h1v1h-1z` : '',
).join('');

/** Follows `goal` at the snake's speed, and asks for no frame once it is there. */
function useGlide(goal: number): number {
  const [at, setAt] = useState(goal);
  useLayoutEffect(() => {
    const began = performance.now();
    const move = (): void => {
      const now = Math.min(goal, at + (performance.now() - began) / CELL_MS);
      setAt(now);
      if (now < goal) frame = requestAnimationFrame(move);
    };
    let frame = requestAnimationFrame(move);
    return () => cancelAnimationFrame(frame);
  }, [goal]);
  return at;
}

/** The lesson's lawn: a snake that has been sent along `done` legs, and the apple that it wants next. */
export function Lawn({ done }: { done: number }): JSX.Element {
  const track = useRef<SVGPathElement>(null);
  const at = useGlide(distanceAfter(done));
  const head = track.current?.getPointAtLength(at) ?? { x: 1, y: START };
  const neck = track.current?.getPointAtLength(at - 0.3) ?? { x: 1, y: 0 };
  const angle = (Math.atan2(head.y - neck.y, head.x - neck.x) * 180) / Math.PI;
  const length = FIRST_LENGTH + (at - START) * GROWTH_PER_CELL;
  const next = LEGS.findIndex((_, leg) => at < distanceAfter(leg + 1) - 0.3);
  const stretch = (from: number, to: number, width: number): JSX.Element => (
    <path d={TRACK} stroke-width={width} stroke-dasharray={`${to - from} 99`} stroke-dashoffset={-from} />
  );
  const body = (extra: number): JSX.Element[] =>
    TAPER.map(([share, width]) => stretch(at - length * (1 - share), at, width + extra));

  return (
    <svg viewBox="-0.9 -0.9 8.8 8.8" class="lesson-lawn" aria-hidden="true">
      <g transform="translate(0.5 0.5)">
        <rect class="hedge" x={-1.1} y={-1.1} width={8.2} height={8.2} rx={0.7} />
        <rect class="grass" x={-0.75} y={-0.75} width={7.5} height={7.5} rx={0.4} />
        <path class="chequer" d={CHEQUER} />
        <path ref={track} d={TRACK} fill="none" />
        {next >= 0 && (
          <g key={next}>
            <g class="dots">
              {[...Array(LEGS[next].cells).keys()].map((cell) =>
                stretch(distanceAfter(next) + cell, distanceAfter(next) + cell + 0.01, 0.2),
              )}
            </g>
            <image
              href={picture('apple-alone')}
              x={LEGS[next].apple[0] - 0.55}
              y={LEGS[next].apple[1] - 0.55}
              width={1.1}
              height={1.1}
            />
          </g>
        )}
        <g stroke="#0b4f5a">{body(0.12)}</g>
        <g stroke="#1898a6">{body(0)}</g>
        <g stroke="#ffe58a">
          {[0.3, 0.45, 0.6, 0.75].map((share) =>
            stretch(at - length * share, at - length * share + 0.06, 0.18),
          )}
        </g>
        <g
          transform={`translate(${head.x} ${head.y}) rotate(${angle}) scale(0.01)`}
          stroke="#0b4f5a"
          stroke-width={6}
        >
          <path d="M50 0h16l8-7m-8 7 8 7" stroke="#ee3f5c" />
          <ellipse rx={54} ry={46} fill="#1fa6b0" />
          <circle cx={6} cy={-25} r={20} fill="#fff" stroke-width={4} />
          <circle cx={6} cy={25} r={20} fill="#fff" stroke-width={4} />
          <path d="M12-25h0M12 25h0" stroke="#1c2230" stroke-width={21} />
          <path d="M40-9h0M40 9h0" />
        </g>
      </g>
    </svg>
  );
}
