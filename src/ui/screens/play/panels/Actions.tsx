import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../i18n/translate';
import { Dialog } from '../../../components/Dialog';
import { Tool, type ToolProps } from '../../../game-view/Panel';
import { useFitting } from './use-fitting';
import './actions.css';

const DOTS = {
  path: 'M5 11a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M19 11a1 1 0 100 2 1 1 0 000-2',
};

export interface ActionsProps {
  /** The one large button. */
  readonly main: Omit<ToolProps, 'primary'>;
  /** `Tool`s beside it: three at most, with More. */
  readonly tools?: ComponentChildren;
  /** `Tool`s that are seldom wanted, one tap further away. */
  readonly more?: ComponentChildren;
}

/** From no names to all. Between them, only those tools are named whose pictures would not say enough. */
const FORMS = ['bare', 'bare some-names', ''];

const isTooNarrow = (row: HTMLElement): boolean =>
  [row, ...row.querySelectorAll('.tool')].some((part) => part.scrollWidth > part.clientWidth + 1);

/** A panel's buttons. Where their names do not fit, the small ones show only their pictures. */
export function Actions(props: ActionsProps & { takesFocus?: boolean; fullest?: number }): JSX.Element {
  const { main, tools, more, takesFocus, fullest = Infinity } = props;
  const row = useRef<HTMLDivElement>(null);
  const [showsMore, setShowsMore] = useState(false);
  const form = useFitting(row, FORMS.length - 1, isTooNarrow);
  useLayoutEffect(() => {
    if (takesFocus) row.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }, []);
  const close = (): void => setShowsMore(false);
  return (
    <>
      <div ref={row} class={`tools actions ${FORMS[Math.min(form, fullest)]}`}>
        <Tool primary {...main} />
        {tools}
        {more && <Tool label={t('play.more')} icon={DOTS} onClick={() => setShowsMore(true)} />}
      </div>
      {showsMore && (
        <Dialog title={t('play.more')} onClose={close}>
          {/* biome-ignore lint/a11y: it only hears the clicks of the buttons in it */}
          <div class="menu" onClick={close}>
            {more}
          </div>
        </Dialog>
      )}
    </>
  );
}
