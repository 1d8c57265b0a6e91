import { useLayoutEffect, useState } from 'preact/hooks';
import { listen } from '../../platform/listen';

/** Whether the window's size meets a media query. */
export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useLayoutEffect(() => listen(window, { resize: () => setMatches(matchMedia(query).matches) }), [query]);
  return matches;
}
