import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { locale } from '../../../../i18n/translate';

export const isTooTall = (part: HTMLElement): boolean => part.scrollHeight > part.clientHeight + 1;

/**
 * The fullest of a part's forms that fits, counted down from `fullest` to 0. Words differ too much in length, by
 * language and text size, for a style sheet to know. It starts again when the part's room or `contents` change.
 */
export function useFitting(
  part: RefObject<HTMLElement | null>,
  fullest: number,
  overflows: (part: HTMLElement) => boolean,
  contents?: unknown,
): number {
  const [{ form }, set] = useState({ form: fullest });
  useLayoutEffect(() => {
    if (form > 0 && part.current && overflows(part.current)) set({ form: form - 1 });
  });
  useLayoutEffect(() => {
    const element = part.current;
    if (!element) return;
    let timer = 0;
    const startAgain = (): void => set({ form: fullest });
    // Fitting it resizes it, which an observer may not do to what it observes.
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = window.setTimeout(startAgain);
    });
    observer.observe(element);
    observer.observe(element.parentElement as HTMLElement);
    startAgain();
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [fullest, contents, locale()]);
  return form;
}
