import type { Point } from '../../../engine/field';
import { codeOf } from '../../../input/key-events';
import type { EditorState } from './editor-state';
import { MIRRORS, TOOLS } from './labels';
import { nearestInside, type Size } from './model/shapes';
import { applyStroke, hasTwoEnds } from './model/tools';
import { moveView, reveal, WHOLE } from './model/view';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
const ZOOM_STEP = 1.6;

export function zoom(editor: EditorState, frame: Size, steps: 1 | -1): void {
  const middle: Point = [frame.width / 2, frame.height / 2];
  editor.view.value = moveView(editor.level, frame, editor.view.value, middle, middle, ZOOM_STEP ** steps);
}

/** Keys that work while the grid has the focus. Returns whether the key was one of them. */
export function gridKey(event: KeyboardEvent, editor: EditorState, frame: Size): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { level } = editor;
  const [brush, cursor, stroke] = [editor.brush.value, editor.cursor.value, editor.stroke.value];
  const code = codeOf(event);
  const step = ARROWS[event.key] ?? ARROWS[code];
  if (step) {
    const next = nearestInside(level, [cursor[0] + step[0], cursor[1] + step[1]]);
    editor.cursor.value = next;
    editor.view.value = reveal(level, frame, editor.view.value, next);
    if (stroke) editor.stroke.value = { ...stroke, path: [stroke.path[0], next] };
    else if (event.shiftKey && !hasTwoEnds(brush)) editor.edit(applyStroke(level, brush, [cursor, next]));
  } else if (code === 'Space' || code.endsWith('Enter')) {
    if (event.repeat) return true;
    if (stroke) editor.edit(applyStroke(level, stroke.brush, [stroke.path[0], cursor]));
    else if (hasTwoEnds(brush)) editor.stroke.value = { brush, path: [cursor], waits: true };
    else editor.edit(applyStroke(level, brush, [cursor]));
  } else if (event.key === 'Delete' || event.key === 'Backspace')
    editor.edit(applyStroke(level, { ...brush, tool: 'eraser' }, [cursor]));
  else return false;
  return true;
}

/** Keys that work anywhere in the editor. Returns whether the key was one of them. */
export function shortcut(
  key: string,
  event: KeyboardEvent,
  editor: EditorState,
  frame: Size,
  tryIt: () => void,
): boolean {
  if (event.altKey) return false;
  const brush = editor.brush.value;
  if (event.ctrlKey || event.metaKey) {
    if (key === 'y' || (key === 'z' && event.shiftKey)) editor.redo();
    else if (key === 'z') editor.undo();
    return key === 'y' || key === 'z';
  }
  const tool = TOOLS.find((each) => each.key === key);
  if (tool) editor.choose({ tool: tool.value });
  else if (key === 'x') editor.choose({ paint: brush.paint === '#' ? '*' : '#' });
  else if (key === 'm')
    editor.choose({
      mirror: MIRRORS[(MIRRORS.findIndex(({ value }) => value === brush.mirror) + 1) % MIRRORS.length].value,
    });
  else if (key === '+' || key === '=' || key === '-') zoom(editor, frame, key === '-' ? -1 : 1);
  else if (key === '0') editor.view.value = WHOLE;
  else if (key === 'escape') editor.stroke.value = null;
  else if (key === 't' && !event.repeat) tryIt();
  else return false;
  return true;
}
