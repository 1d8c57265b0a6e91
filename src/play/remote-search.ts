import { connect, type RunningWorker } from '../platform/worker';
import type { SearchApi } from './search-worker';

export function startSearchWorker(): RunningWorker<SearchApi> {
  return connect(new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' }));
}
