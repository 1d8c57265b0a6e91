import { useLayoutEffect, useRef } from 'preact/hooks';
import { changeView, type InputContext, openContext } from '../../input/contexts';
import { blockBrowserGestures } from '../../input/swipe';

/** Makes the component an input context for as long as it is shown, which is a new view whenever `view` changes. */
export function useInputContext(context: InputContext = {}, view?: unknown): void {
  const latest = useRef(context);
  latest.current = context;
  useLayoutEffect(() => openContext(() => latest.current), []);
  useLayoutEffect(() => changeView(context), [view]);
  useLayoutEffect(() => context.swipe && blockBrowserGestures(), []);
}
