// A page that is reloaded is gone before IndexedDB can answer. The tab's own storage takes a write at once.

export type TabNote = 'save' | 'result' | 'room';

/** Null removes the note. */
export function writeTabNote(name: TabNote, content: object | null): void {
  try {
    if (content) sessionStorage.setItem(`snake-garden-${name}`, JSON.stringify(content));
    else sessionStorage.removeItem(`snake-garden-${name}`);
  } catch {
    // Storage is blocked or full, which the player hears of from the real write.
  }
}

export function readTabNote(name: TabNote): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(`snake-garden-${name}`) ?? 'null');
  } catch {
    return null;
  }
}
