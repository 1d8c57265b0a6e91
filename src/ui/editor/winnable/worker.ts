import { loadLayoutGames } from '../../../games/with-layouts';
import type { Level } from '../../../levels/level';
import { type Finding, search, TRIES } from './search';

const SEARCH_MS = 20_000;
const REPORT_MS = 150;

export interface Request {
  readonly game: string;
  readonly level: Level;
}

export interface Report extends Finding {
  /** From 0 to 1, which it reaches only in the last report. */
  readonly progress: number;
}

async function answer({ game: id, level }: Request): Promise<void> {
  const [game] = (await loadLayoutGames()).filter((each) => each.id === id);
  const began = performance.now();
  let reported = 0;
  const found = await search(game, level, (best) => {
    const spent = performance.now() - began;
    if (spent - reported > REPORT_MS) {
      reported = spent;
      const progress = Math.min(0.99, Math.max(spent / SEARCH_MS, (best.tries - 1) / TRIES));
      postMessage({ ...best, progress } satisfies Report);
    }
    return spent < SEARCH_MS;
  });
  postMessage({ ...found, progress: 1 } satisfies Report);
}

// A rejection would not reach the page's `onerror` by itself.
addEventListener('message', ({ data }: MessageEvent<Request>) => answer(data).catch(reportError));
