// The stack of input contexts. Each screen, dialog and phase of play opens one, and every device reports to the stack.
// A press belongs to the view in which it began: a context that opens under a held key, stick or finger gets nothing.
import type { Direction } from '../engine/direction';
import type { GamepadInput } from './gamepad-reader';
import { coverRecentTaps } from './tap-covers';

/** A handler that returns true has used the press. Otherwise the context below is asked. */
export interface InputContext {
  /** While this dialog is the newest, no other context gets input. */
  readonly modal?: { readonly current: HTMLDialogElement | null };
  /** For a snake on the move, which must not lose a turn to a press that began early. */
  readonly takesHeldPresses?: boolean;
  /** For a view that interrupts the player: a press that comes sooner than this was meant for the view before. */
  readonly reactionMs?: number;
  /** Swipes and sticks tell eight directions apart. */
  diagonals?(): boolean;
  /** Gets each key first, as `shortcutKey` names it, also with Ctrl and on auto-repeat. */
  shortcut?(key: string, event: KeyboardEvent): boolean;
  /** A physical key that is no shortcut of the browser's, once for each press. */
  key?(code: string, time: number): boolean;
  /** Follows every key that was used, also where the system sends no key-up. */
  keyUp?(code: string): void;
  /** Shift, Ctrl, Alt or Meta was pressed and released with no other key. */
  modifierTap?(code: string): boolean;
  /** `again` is a drag that carries on the same way. */
  swipe?(direction: Direction, again: boolean): void;
  tap?(): void;
  gamepad?(input: GamepadInput, index: number): boolean;
  /** Only for a gamepad that has been used. A dialog does not keep it from the others. */
  unplugged?(index: number): boolean;
}

/** The newest first. */
const stack: (() => InputContext)[] = [];
let view = { shownAt: 0 };

export function allContexts(): InputContext[] {
  return stack.map((read) => read());
}

/** Those that get input, in the order in which they are asked. */
export function activeContexts(): InputContext[] {
  const dialog = allContexts().find(({ modal }) => modal);
  return dialog ? [dialog] : allContexts();
}

export function openDialog(): HTMLDialogElement | undefined {
  return activeContexts()[0]?.modal?.current ?? undefined;
}

export function wantsDiagonals(): boolean {
  return activeContexts().some((context) => context.diagonals?.());
}

const takesHeldPresses = (): boolean => activeContexts().some((context) => context.takesHeldPresses);

/** Ends the presses that are under way, unless the context that has changed lies under a dialog. */
export function changeView({ modal }: InputContext): void {
  if (!modal && openDialog()) return;
  view = { shownAt: performance.now() };
  if (!takesHeldPresses()) coverRecentTaps(openDialog() ?? document.body);
}

/** `read` gives the context as it is at the time of each press. Returns the function that closes it. */
export function openContext(read: () => InputContext): () => void {
  stack.unshift(read);
  return () => {
    stack.splice(stack.indexOf(read), 1);
    changeView(read());
  };
}

/** Call it as a press begins. The function that it returns says whether the press still belongs to what is on screen. */
export function beginPress(): () => boolean {
  const isLate = activeContexts().some(
    ({ reactionMs }) => reactionMs && performance.now() - view.shownAt < reactionMs,
  );
  const owner = isLate ? null : view;
  return () => owner === view || takesHeldPresses();
}
