import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Level } from '../../../engine/level';
import { levelFrame } from '../../../render/level-frame';
import { levelAppearance, levelLook } from './level-look';
import { cancelThumbnail, requestThumbnail, type Subject } from './paint-thumbnail';
import './thumbnails.css';

const subjects = new WeakMap<Element, Subject>();
const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const subject = subjects.get(target);
    if (subject && contentRect.width > 0) requestThumbnail(target as HTMLCanvasElement, subject);
  }
});
/** Only a canvas near the screen holds pixels, so a library of thousands costs no more to draw than one of ten. */
const nearness = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const canvas = target as HTMLCanvasElement;
      stopPainting(canvas);
      if (isIntersecting) sizes.observe(canvas);
      else if (canvas.width > 0) Object.assign(canvas, { width: 0, height: 0 });
    }
  },
  { rootMargin: '300px' },
);

function stopPainting(canvas: HTMLCanvasElement): void {
  sizes.unobserve(canvas);
  cancelThumbnail(canvas);
}

/** With a `label` it is a picture in its own right; without, it decorates the text beside it. */
export function Thumbnail({ level, label }: { level: Level; label?: string }): JSX.Element {
  const subject = useMemo(() => ({ look: levelLook, frame: () => levelFrame(level) }), [level]);
  return <SceneThumbnail subject={subject} label={label} />;
}

export function SceneThumbnail({ subject, label }: { subject: Subject; label?: string }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    subjects.set(canvas, subject);
    nearness.observe(canvas);
    return () => {
      nearness.unobserve(canvas);
      stopPainting(canvas);
    };
  }, [subject, levelAppearance.value]);
  return (
    <span class="thumbnail" {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}>
      <canvas ref={ref} width={0} height={0} />
    </span>
  );
}
