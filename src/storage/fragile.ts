import { transact } from './transact';

/** It belongs to this browser, so it is no record, and no backup carries it to another. */
const WARNED = 'snake-garden-warned';

/** Safari clears a tab's storage after a week without a visit, whatever it has promised. */
async function isFragile(): Promise<boolean> {
  const isSafariTab =
    navigator.vendor?.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches;
  return isSafariTab || !(await navigator.storage?.persisted?.());
}

/** Fewer scores, cleared levels and days than this are soon made again. */
const RESULTS_WORTH_KEEPING = 5;

function hasSomethingToLose(): Promise<boolean> {
  return transact(async (records) => {
    const results = await Promise.all(
      ['score', 'level-best', 'daily', 'puzzle-day'].map((kind) =>
        records.readRange(`${kind}/`, `${kind}/\uffff`),
      ),
    );
    const hasEnough = results.flat().length >= RESULTS_WORTH_KEEPING;
    return (hasEnough || (await records.hasAny(['level', 'replaced']))) && records.isComplete;
  });
}

/** The kinds of record that playing or making levels leaves. */
export const PROGRESS_KINDS = ['save', 'best', 'level-best', 'daily', 'finished', 'level', 'replaced'];

export function hasProgress(): Promise<boolean> {
  return transact((records) => records.hasAny(PROGRESS_KINDS));
}

/** True once: the first time that the player has scores or levels which the browser may clear. */
export async function takeWarning(): Promise<boolean> {
  try {
    if (localStorage.getItem(WARNED) || !(await isFragile()) || !(await hasSomethingToLose())) return false;
    localStorage.setItem(WARNED, 'yes');
    return true;
  } catch {
    // Storage is blocked or full, which has a notice of its own.
    return false;
  }
}

export function forgetWarning(): void {
  try {
    localStorage.removeItem(WARNED);
  } catch {
    // Then it was never stored.
  }
}
