import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { FindHead } from '../../../game-view/FieldView';
import { Actions, type ActionsProps } from './Actions';
import { isTooTall, useFitting } from './use-fitting';
import './result.css';

/** A long result is set smaller, step by step, before it scrolls. */
const TEXT_SCALES = [0.55, 0.7, 0.85, 1];
/** In CSS pixels: how much less the news must hide in the other place before it moves there. */
const WORTH_MOVING = 16;
/** In cells: how much ground stays in sight round the head. */
const CRASH_REACH = 1.5;

interface ResultProps extends ActionsProps {
  readonly headline: string;
  /** What ended the game. */
  readonly cause?: string;
  /** The score or the stars, beside the headline. */
  readonly figure?: ComponentChildren;
  readonly isRecord?: boolean;
  /** Medals, a podium, the name box. */
  readonly children?: ComponentChildren;
  /** A `GoalLine`. */
  readonly goal?: ComponentChildren;
}

/** On an upright screen the news joins the buttons, or else hangs from the top: whichever hides less, and never the crash. */
function placeNews(news: HTMLElement, head: { y: number; cellSize: number } | null): void {
  const field = document.querySelector('.field-holder')?.getBoundingClientRect() ?? new DOMRect();
  const notices = document.querySelector('.notices:has(.notice)')?.getBoundingClientRect();
  news.style.setProperty('--top', `${notices ? notices.bottom + 6 : 0}px`);
  // Where a notice has to lie on the field, it keeps to the other half.
  news.toggleAttribute('data-head-is-high', head !== null && head.y < innerHeight / 2);
  const hiddenAt = (isAtTop: boolean): number => {
    news.classList.toggle('at-top', isAtTop);
    const { top, bottom } = news.getBoundingClientRect();
    const shared = (from: number, to: number): number =>
      Math.max(0, Math.min(bottom, to) - Math.max(top, from));
    const reach = head ? head.cellSize * CRASH_REACH : 0;
    return shared(field.top, field.bottom) + (head ? 100 * shared(head.y - reach, head.y + reach) : 0);
  };
  const isAtTop = news.classList.contains('at-top');
  const moves = hiddenAt(!isAtTop) + WORTH_MOVING < hiddenAt(isAtTop);
  news.classList.toggle('at-top', moves !== isAtTop);
}

/** The end of any game: what happened, what to aim at next, and one large button. */
export function Result({
  headline,
  cause,
  figure,
  isRecord,
  goal,
  children,
  ...actions
}: ResultProps): JSX.Element {
  const news = useRef<HTMLDivElement>(null);
  const findHead = useContext(FindHead);
  const scale = TEXT_SCALES[useFitting(news, TEXT_SCALES.length - 1, isTooTall)];
  useLayoutEffect(() => {
    const element = news.current as HTMLElement;
    let timer = 0;
    const place = (): void => placeNews(element, findHead());
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = window.setTimeout(place);
    });
    for (const part of [element, element.parentElement, document.querySelector('.notices')])
      if (part) observer.observe(part);
    place();
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [findHead]);
  return (
    <section
      class={isRecord ? 'panel result interrupts record' : 'panel result interrupts'}
      style={{ '--text-scale': scale }}
      aria-label={headline}
      data-no-tap
      data-no-swipe
    >
      <div ref={news} class="news">
        <div class="news-head">
          <div>
            <h2 class="breakable">{headline}</h2>
            {cause && <p class="cause">{cause}</p>}
          </div>
          {figure}
        </div>
        {children}
      </div>
      <div class="onward">
        {goal}
        <Actions {...actions} takesFocus />
      </div>
    </section>
  );
}
