import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CloseViewButton } from '../../../game-view/CloseViewButton';
import { Actions, type ActionsProps } from './Actions';
import { isTooTall, useFitting } from './use-fitting';
import './bar.css';

/** What the bar has room for. Each form has all that those before it have. The first three are those of `Actions`. */
const FORMS = { pictures: 0, someNames: 1, names: 2, title: 3, extra: 4, rules: 5, hint: 6 };

export interface BarProps extends Partial<ActionsProps> {
  readonly title: string;
  /** A few words beside the title. */
  readonly tags?: ComponentChildren;
  /** What must be read. It shows at any size, so keep it to a line. */
  readonly children?: ComponentChildren;
  /** Shows where there is room for it. Elsewhere `extraTool` leads to it. */
  readonly extra?: ComponentChildren;
  readonly extraTool?: ComponentChildren;
  /** Pictures, which take the score line's place where the bar has no room for them. */
  readonly rules?: (isApart: boolean) => ComponentChildren;
  /** The first thing to go. */
  readonly hint?: string;
  /** Play has stopped for it, so it takes the focus to its main button. */
  readonly interrupts?: boolean;
  /** Change it when `extra` may have become smaller. */
  readonly contents?: unknown;
}

/** Ready or paused. It stands in the dock, and is as full as the room that the field has left. */
export function Bar({
  title,
  tags,
  main,
  tools,
  extra,
  rules,
  hint,
  children,
  ...props
}: BarProps): JSX.Element {
  const bar = useRef<HTMLElement>(null);
  const form = useFitting(bar, FORMS.hint, isTooTall, props.contents);
  const scrolls = form === FORMS.pictures && bar.current !== null && isTooTall(bar.current);
  const hasTitle = form >= FORMS.title;
  const heading = (
    <>
      <h2 class="breakable">{title}</h2>
      {tags}
    </>
  );
  return (
    <>
      {!hasTitle && <div class="sign name-sign">{heading}</div>}
      {form < FORMS.rules && rules?.(true)}
      <div class="dock">
        <section
          ref={bar}
          class={['panel bar', !hasTitle && 'slim', props.interrupts && 'interrupts']
            .filter(Boolean)
            .join(' ')}
          aria-label={title}
          data-no-tap
          // A swipe on the bar starts the game, unless the bar needs swipes to scroll.
          data-no-swipe={scrolls || undefined}
        >
          {hasTitle && <div class="panel-title">{heading}</div>}
          {form >= FORMS.rules && rules?.(false)}
          {form >= FORMS.extra && extra}
          {children}
          {form >= FORMS.hint && hint && <p class="muted hint">{hint}</p>}
          {main && (
            <Actions
              main={main}
              tools={
                <>
                  {form < FORMS.extra && props.extraTool}
                  {tools}
                  <CloseViewButton />
                </>
              }
              more={props.more}
              takesFocus={props.interrupts}
              fullest={form}
            />
          )}
        </section>
      </div>
    </>
  );
}
