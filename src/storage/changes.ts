/** What tabs tell each other: the kinds of record that changed, or that a claim on a game has passed on. */
export interface Message {
  readonly changed?: readonly string[];
  readonly evicted?: string;
}

const listeners = new Set<(message: Message, elsewhere: boolean) => void>();
const channel = openChannel();

function openChannel(): BroadcastChannel | null {
  try {
    const opened = new BroadcastChannel('snake-garden');
    opened.onmessage = ({ data }: MessageEvent<Message | null>) => deliver(data ?? {}, true);
    return opened;
  } catch {
    // Firefox refuses a channel wherever it blocks storage.
    return null;
  }
}

function deliver(message: Message, elsewhere: boolean): void {
  // A listener that throws must not look like a failed write.
  for (const listener of listeners)
    queueMicrotask(() => listeners.has(listener) && listener(message, elsewhere));
}

/** Tells every tab, this one too. */
export function announce(message: Message): void {
  channel?.postMessage(message);
  deliver(message, false);
}

export function onMessage(listener: (message: Message, elsewhere: boolean) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** `kinds` names what changed, in this tab or another: `score`, `save`, `level` and so on. */
export function onStorageChange(listener: (kinds: readonly string[]) => void): () => void {
  return onMessage(({ changed }) => changed && listener(changed));
}
