import { goUp, navigate } from '../router';

/** Whether the library was opened from the editor, which is then one step back in the history. */
const FROM_EDITOR = 'from=editor';

export function openLibrary(): void {
  navigate(`#/editor/library?${FROM_EDITOR}`);
}

/** Shows the level in hand. */
export function openEditor(): void {
  if (location.hash.endsWith(FROM_EDITOR) && history.state?.depth > 0) goUp();
  else navigate('#/editor');
}
