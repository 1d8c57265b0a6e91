import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/translate';
import type { InputContext } from '../../input/contexts';
import { Icon } from './Icon';
import { useInputContext } from './use-input-context';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Buttons that stay in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  readonly shortcut?: InputContext['shortcut'];
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Focus goes back to where it was. */
export function Dialog({ title, onClose, footer, shortcut, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const modal = ref.current;
    modal?.showModal();
    return () => modal?.close();
  }, []);
  useInputContext({ modal: ref, shortcut });
  return (
    <dialog ref={ref} class="dialog" aria-labelledby={titleId} onClose={() => ref.current && onClose()}>
      <div class="dialog-header">
        <h2 id={titleId}>{title}</h2>
        <button type="button" class="button round quiet" aria-label={t('app.close')} onClick={onClose}>
          <Icon name="close" />
        </button>
      </div>
      <div class="dialog-body stack">{children}</div>
      {footer && <div class="dialog-footer row">{footer}</div>}
    </dialog>
  );
}
