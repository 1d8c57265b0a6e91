import { type Remote, releaseProxy, wrap } from 'comlink';
import { LoadError } from './load-error';

export interface RunningWorker<Api> {
  /** Rejects if the worker's file cannot be loaded, and never settles once the worker is stopped. */
  call<T>(use: (api: Remote<Api>) => T): Promise<Awaited<T>>;
  stop(): void;
}

/** For a worker that gives its `Api` to Comlink's `expose`. */
export function connect<Api>(worker: Worker): RunningWorker<Api> {
  const api = wrap<Api>(worker);
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new LoadError());
  });
  let isStopped = false;
  return {
    call: (use) => Promise.race(isStopped ? [] : [use(api), failed]),
    stop() {
      // A call that is never answered would keep its caller in memory.
      if (!isStopped) api[releaseProxy]();
      isStopped = true;
      // An answer or an error that is still on its way would land on whatever screen comes next.
      worker.onerror = null;
      worker.terminate();
    },
  };
}
