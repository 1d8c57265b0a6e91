import { signal } from '@preact/signals';
import type { Message, MessageCode, MessageParam, MessageParams } from '../engine/message';
import { numberLocale, parseTag } from './languages';

/** ICU messages, compiled when the project is built. */
export type Catalogue = Readonly<Record<string, (params: object) => string>>;

interface Language {
  readonly tag: string;
  readonly catalogue: Catalogue;
  /** Wraps each text that is put into a message. The command line has no need of it. */
  readonly isolate?: (text: string, tag: string) => string;
}

/** The words in use. A component that calls `t` is drawn again when they change. */
export const language = signal<Language>({
  tag: 'en',
  catalogue: {},
});

/** The locale for numbers and lists. Our English is British. */
export function locale(): string {
  return numberLocale(language.value.tag);
}

/**
 * Dates go in the order of the player's own region, where the browser names one for this language. They keep
 * the digits of every other number, and the calendar that the daily game goes by.
 */
export function dateLocale(): string {
  const { tag } = language.value;
  const own = navigator.languages.map(parseTag).find((each) => each.language === tag && each.region);
  return new Intl.Locale(locale(), { region: own?.region, calendar: 'gregory' }).toString();
}

function wordParam(param: MessageParam): string | number | boolean {
  const { tag, isolate } = language.value;
  if (typeof param === 'string') return isolate?.(param, tag) ?? param;
  if (typeof param !== 'object') return param;
  if ('code' in param) return t(param);
  const [type, items] =
    'or' in param ? (['disjunction', param.or] as const) : (['conjunction', param.and] as const);
  return new Intl.ListFormat(locale(), { type }).format(items.map((item) => String(wordParam(item))));
}

/** The words for a message. */
export function t(message: Message): string;
export function t(code: MessageCode, params?: MessageParams): string;
export function t(what: Message | MessageCode, given?: MessageParams): string {
  const { code, params = {} } = typeof what === 'string' ? { code: what, params: given } : what;
  const worded = Object.entries(params).map(([name, param]) => [name, wordParam(param)]);
  return language.value.catalogue[code]?.(Object.fromEntries(worded)) ?? code;
}

/** For words that only some games or options have. */
export function hasMessage(code: string): code is MessageCode {
  return code in language.value.catalogue;
}
