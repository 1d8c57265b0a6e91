import { listen } from './listen';

/** Has the browser ask before the page is reloaded or closed. Returns its own clean-up. */
export function warnOnLeaving(onAsk?: () => void): () => void {
  return listen(window, {
    beforeunload(event: Event) {
      event.preventDefault();
      onAsk?.();
    },
  });
}
