import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/translate';
import { goUp } from '../routes';
import { Icon } from './Icon';
import { useInputContext } from './use-input-context';

/** Names the tab, and starts the keyboard and the screen reader at the heading that is given the ref. */
export function useScreenTitle(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title ? t('app.title', { title }) : t('app.name');
  }, [title]);
  useInputContext();
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return heading;
}

export function BackButton({ onClick = goUp }: { onClick?: () => void }): JSX.Element {
  return (
    <button type="button" class="button round back" aria-label={t('app.back')} onClick={onClick}>
      <Icon name="back" />
    </button>
  );
}

interface PageProps {
  readonly title: string;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A scrolling screen with a Back button and a heading. */
export function Page({ title, actions, children }: PageProps): JSX.Element {
  const heading = useScreenTitle(title);
  return (
    <main class="page stack">
      <header class="page-header">
        <BackButton />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
      </header>
      {children}
    </main>
  );
}
