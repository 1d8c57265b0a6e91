import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Stars } from '../../../components/Stars';
import { audio } from '../../../game-view/use-loop';

/** When the first star pops up, and how long each takes after the one before. */
const FIRST_MS = 100;
const APART_MS = 350;
/** A major chord, rising. */
const PITCHES = [1, 5 / 4, 3 / 2];

/** The stars just won, each with its own note. */
export function CountedStars({ count }: { count: number }): JSX.Element {
  useEffect(() => {
    const timers = PITCHES.slice(0, count).map((pitch, index) =>
      setTimeout(() => audio.play('star', undefined, pitch), FIRST_MS + index * APART_MS),
    );
    return () => timers.forEach(clearTimeout);
  }, [count]);
  return (
    <div class="counted-stars" style={{ '--first': `${FIRST_MS}ms`, '--apart': `${APART_MS}ms` }}>
      <Stars count={count} />
    </div>
  );
}
