import { listen } from '../platform/listen';
import { activeContexts, allContexts, beginPress } from './contexts';
import { codeOf, shortcutKey } from './key-events';
import { learnKey } from './key-names';

export function isModifier(code: string): boolean {
  return /^(Shift|Control|Alt|Meta|OS)/.test(code);
}

/** Keys that belong to the browser or the system, among them those that switch an input method. */
export function isShortcut(event: KeyboardEvent): boolean {
  const code = codeOf(event);
  const modified = (event.ctrlKey || event.metaKey || event.altKey) && !isModifier(code);
  return (
    modified || /^(Tab|F\d+|(Audio|Media|Browser|Lang).*|PrintScreen|(Non)?Convert|KanaMode)$/.test(code)
  );
}

export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element && target.matches('textarea, select, input[type=text], input[type=search]')
  );
}

/** Keys that belong to whatever has the focus. */
function isForFocus({ target }: KeyboardEvent, code: string): boolean {
  const pressable = /^(Space|Enter|NumpadEnter)$/.test(code) ? ', button, a, summary' : '';
  return target instanceof Element && target.closest(`input, select, textarea${pressable}`) !== null;
}

/** Returns whether a context used the key. */
function offer(event: KeyboardEvent, code: string): boolean {
  if (isTyping(event)) return false;
  learnKey(event);
  const isPlain = !event.repeat && !isShortcut(event) && !isForFocus(event, code);
  return activeContexts().some(
    (context) =>
      context.shortcut?.(shortcutKey(event), event) || (isPlain && context.key?.(code, event.timeStamp)),
  );
}

export function watchKeyboard(): () => void {
  let loneModifier: string | null = null;
  /** `code` is what the key went down as: a layout's layer may be let go before the key is. */
  const held = new Map<string, { code: string; isCurrent(): boolean; isUsed: boolean }>();
  const idOf = (event: KeyboardEvent): string => event.code || codeOf(event);
  const release = (id: string): boolean => {
    const press = held.get(id);
    held.delete(id);
    if (press?.isUsed) for (const context of allContexts()) context.keyUp?.(press.code);
    return Boolean(press?.isUsed);
  };
  const releaseAll = (): void => {
    loneModifier = null;
    for (const id of held.keys()) release(id);
  };
  return listen(
    window,
    {
      keydown(event) {
        const [id, code] = [idOf(event), codeOf(event)];
        if (!event.repeat) {
          release(id);
          loneModifier = isModifier(code) ? code : null;
          held.set(id, { code, isCurrent: beginPress(), isUsed: false });
        }
        const press = held.get(id);
        if (!code || !press) return;
        // Not even the button that has the focus may act on a key that was meant for another view.
        const isStale = !press.isCurrent() && (event.repeat || !(isShortcut(event) || isTyping(event)));
        if (isStale) event.stopPropagation();
        if (isStale || offer(event, code)) press.isUsed = true;
        if (!press.isUsed) return;
        loneModifier = null;
        event.preventDefault();
      },
      keyup(event) {
        const code = codeOf(event);
        const isTap = loneModifier === code && !isForFocus(event, code) && held.get(idOf(event))?.isCurrent();
        const isUsed = isTap && activeContexts().some((context) => context.modifierTap?.(code));
        // Otherwise the Space that ended a game would press the button that took the focus meanwhile.
        if (release(idOf(event)) || isUsed) event.preventDefault();
        loneModifier = null;
        // macOS sends no key-ups while Cmd is down, and one without a code may be any key's.
        if (!code || /^(Meta|OS)/.test(code)) releaseAll();
      },
      pointerdown() {
        loneModifier = null;
      },
      // A menu or another app gets the key-ups from here on.
      blur: ({ target }) => target === window && releaseAll(),
      contextmenu: releaseAll,
      visibilitychange: releaseAll,
    },
    { capture: true },
  );
}
