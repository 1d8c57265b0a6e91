/** The parts of a browser's tag. It may be in a system's own spelling, such as `en_US` or `en-US@posix`. */
export function parseTag(tag: string): { language: string; script?: string; region?: string } {
  const [, language, script, region] =
    /^([a-z]*)(?:-([a-z]{4})\b)?(?:-([a-z]{2}|\d{3})\b)?/.exec(tag.toLowerCase().replaceAll('_', '-')) ?? [];
  return { language, script, region };
}

/**
 * The first of the wanted languages that we have, whatever its region: `es-MX` is Spanish. Our Chinese is
 * Simplified, so for a reader of Traditional it comes last.
 */
export function pickLanguage(wanted: readonly string[], known: readonly string[]): string {
  const offered = wanted.map(parseTag).filter(({ language }) => known.includes(language));
  let isTraditional = false;
  const best = offered.find(({ language, script, region }) => {
    if (language !== 'zh') return true;
    // Browsers add a bare `zh` after `zh-TW`, which says nothing new.
    if (script) isTraditional = script === 'hant';
    else if (region) isTraditional = ['tw', 'hk', 'mo'].includes(region);
    return !isTraditional;
  });
  return (best ?? offered[0])?.language ?? 'en';
}

/** The locale for a language's numbers. Browsers differ on the digits of Arabic, and the field draws 0 to 9. */
export function numberLocale(tag: string): string {
  return `${tag === 'en' ? 'en-GB' : tag}-u-nu-latn`;
}

export function isRightToLeft(tag: string): boolean {
  return /^(ar|fa|he|ur)$/.test(tag);
}

/** Letters that run from right to left, and the marks that change a line's direction. */
const REORDERS =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** What a message may select or count by must reach it unchanged. */
const SELECTOR = /^([a-z\d][\w-]*)?$/;

/** Keeps text that is put into a message, such as a player's name, from reordering the words round it. */
export function isolate(text: string, tag: string): string {
  const mayReorder = isRightToLeft(tag) ? !SELECTOR.test(text) : REORDERS.test(text);
  // A message that holds isolates may have no letter outside them to tell its direction by.
  const opener = isRightToLeft(tag) && text.includes('\u2068') ? '\u2067' : '\u2068';
  return mayReorder ? `${opener}${text}\u2069` : text;
}

/** For words that are stored, as the name of a copy is. */
export function withoutIsolates(text: string): string {
  return text.replace(/[\u2067-\u2069]/g, '');
}

/** Runs sentences together. Japanese and Chinese put no space after their own stops. */
export function joinSentences(sentences: readonly (string | false | undefined)[]): string {
  return sentences
    .filter(Boolean)
    .reduce<string>((text, next) => `${text}${/^$|[。！？]$/.test(text) ? '' : ' '}${next}`, '');
}
