// A page that is reloaded is gone before IndexedDB can answer. The tab's own storage takes a write at once.
import * as v from 'valibot';
import { SAVE, type Save } from '../storage/saves';

const KEY = 'snake-garden-last-word';

export function leaveLastWord(save: Save): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ version: SAVE.version, save }));
  } catch {
    // Storage is blocked or full, which the player hears of from the real save.
  }
}

/** The stored game, or the same game a few steps on if this tab got that far before it was reloaded. */
export function withLastWord(stored: Save): Save {
  try {
    const word = JSON.parse(sessionStorage.getItem(KEY) ?? '{}');
    const save = v.parse(SAVE.schema, word.save);
    const { inputs, steps } = stored.recording;
    const carriesOn =
      save.id === stored.id && save.recording.steps > steps && save.recording.inputs.startsWith(inputs);
    return word.version === SAVE.version && carriesOn ? save : stored;
  } catch {
    return stored;
  }
}
