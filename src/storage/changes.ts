import { type Signal, signal } from '@preact/signals';

/** What tabs tell each other: the kinds of record that changed, or that a claim on a game has passed on. */
interface Broadcast {
  readonly changed?: readonly string[];
  readonly evicted?: string;
  /** It passed to nobody: the game was erased. */
  readonly isErased?: boolean;
}

/** The claim that was last ended from outside. */
export const eviction = signal({ token: '', isErased: false });
const revisions: Record<string, Signal<number>> = {};
const channel = openChannel();

/** Rises whenever this tab or another changes that kind of record: `score`, `save`, `level` and so on. */
export function revisionOf(kind: string): Signal<number> {
  revisions[kind] ??= signal(0);
  return revisions[kind];
}

function openChannel(): BroadcastChannel | null {
  try {
    const opened = new BroadcastChannel('snake-garden');
    opened.onmessage = ({ data }: MessageEvent<Broadcast | null>) => receive(data ?? {});
    return opened;
  } catch {
    // Firefox refuses a channel wherever it blocks storage.
    return null;
  }
}

function receive({ changed = [], evicted, isErased = false }: Broadcast): void {
  for (const kind of changed) revisionOf(kind).value++;
  if (evicted) eviction.value = { token: evicted, isErased };
}

/** Reaches every tab, this one too. */
export function broadcast(update: Broadcast): void {
  channel?.postMessage(update);
  // A subscriber that throws must not look like a failed write.
  queueMicrotask(() => receive(update));
}
