import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Look } from '../../../engine/look';
import type { Fit } from '../../../render/fit';
import { drawing } from '../../components/pictures';
import { paintSurroundings } from './paint';

interface SurroundingsProps {
  readonly look: Look;
  readonly night: boolean;
  readonly fit: Fit;
}

/** The still picture behind the whole screen. It is painted again only when the place or the layout changes. */
export function Surroundings({ look, night, fit }: SurroundingsProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  // Without its picture the game is played on a plain ground.
  const drawings = drawing('places/props');
  useLayoutEffect(() => {
    if (!drawings) return;
    const backdrop = ref.current as HTMLDivElement;
    const observer = new ResizeObserver(() => {
      const parts = document.querySelectorAll(
        '.field-holder, .thumb button, .slim, .station, .figures, .status-line',
      );
      const covered = [...parts].map((part) => part.getBoundingClientRect());
      const { clientWidth: width, clientHeight: height } = backdrop;
      const picture = paintSurroundings(drawings, { look, night, width, height, covered });
      backdrop.style.backgroundImage = `url("data:image/svg+xml,${encodeURIComponent(picture)}")`;
    });
    observer.observe(backdrop);
    return () => observer.disconnect();
  }, [drawings, look, night, fit.width, fit.height]);
  return <div ref={ref} class="surroundings" />;
}
