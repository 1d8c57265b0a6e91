// A reload drops the transaction begun as the page goes, but not what `sessionStorage` holds, which is written at once.
// Where that is blocked or full there is no copy, and the game goes back to its last save.
const KEY = 'snake-garden-save';

export function keepCopy(save: object | null): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(save));
  } catch {}
}

export function readCopy(): unknown {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) as string);
  } catch {
    return null;
  }
}
