/** What the punctuation keys type on a US keyboard, after which their codes are named. */
const US_PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Space: ' ',
};
/** For remote controls and on-screen keyboards that send nothing but the old `keyCode`. */
const OLD_KEY_CODES: Readonly<Record<number, string>> = {
  13: 'Enter',
  27: 'Escape',
  32: ' ',
  37: 'ArrowLeft',
  38: 'ArrowUp',
  39: 'ArrowRight',
  40: 'ArrowDown',
};

/** The character that a US keyboard has on this key, if it has one. */
export function usCharacter(code: string): string | undefined {
  return US_PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase();
}

/** `event.key`, or '' if the event does not tell. Autofill sends key events with no fields at all. */
function keyOf({ key, keyCode }: KeyboardEvent): string {
  if (key && !/^(Unidentified|Process|Dead)$/.test(key)) return key;
  return OLD_KEY_CODES[keyCode] ?? (keyCode >= 65 && keyCode <= 90 ? String.fromCharCode(keyCode) : '');
}

/** The physical key. Where an event has no code, it is where a US keyboard has its character; '' if it has neither. */
export function codeOf(event: KeyboardEvent): string {
  const key = keyOf(event);
  const code = event.code === 'Unidentified' ? '' : event.code;
  // A layout may put the arrows on a layer of the letters, or Escape on Caps Lock.
  if (code && (code.startsWith('Numpad') || !/^(Arrow|Escape)/.test(key))) return code;
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  if (/^(Shift|Control|Alt|Meta)$/.test(key)) return `${key}Left`;
  if (/^[A-Z]\w+$/.test(key)) return key;
  return Object.keys(US_PUNCTUATION).find((name) => US_PUNCTUATION[name] === key) ?? '';
}

/**
 * What a shortcut is compared with, in lower case: 'z', '+', 'escape'. It is what the key types, so Z is where the
 * layout has it. A key that types another script, or nothing yet, stands for the US character in its place.
 */
export function shortcutKey(event: KeyboardEvent): string {
  const key = keyOf(event);
  const code = codeOf(event);
  const isTyped = key === event.key && /^[ -~]+$/.test(key);
  return (isTyped ? key : (usCharacter(code) ?? (key || code))).toLowerCase();
}

/** Ctrl+Z, or Cmd+Z. */
export function isUndo(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && shortcutKey(event) === 'z';
}
