import { useLayoutEffect, useRef } from 'preact/hooks';
import { isTyping } from '../../input/keyboard';
import type { Source } from './source';

/** Takes a file dropped or text pasted anywhere on the page, before the screen behind a dialog can. */
export function useIncoming(receive: (source: Source) => void): void {
  const latest = useRef(receive);
  latest.current = receive;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const take = (event: Event, data: DataTransfer | null): void => {
      event.stopPropagation();
      const source = data?.files[0] ?? (isTyping(event) ? '' : data?.getData('text'));
      if (!source) return;
      event.preventDefault();
      latest.current(source);
    };
    addEventListener('dragover', (event) => event.preventDefault(), options);
    addEventListener('drop', (event) => take(event, event.dataTransfer), options);
    addEventListener('paste', (event) => take(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);
}
