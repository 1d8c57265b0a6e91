import languages from 'virtual:languages';
import { isolate, isRightToLeft, pickLanguage } from './languages';
import { type Catalogue, hasMessage, language } from './translate';

let wanted = '';

function use(tag: string, catalogue: Catalogue): void {
  if (tag !== wanted || catalogue === language.peek().catalogue) return;
  Object.assign(document.documentElement, { lang: tag, dir: isRightToLeft(tag) ? 'rtl' : 'ltr' });
  language.value = { tag, catalogue, isolate };
}

/** A tag that we lack, such as the empty one, follows the browser's list. If it cannot be fetched, the words in use stay. */
export async function chooseLanguage(chosen: string): Promise<void> {
  const tag = pickLanguage([chosen, ...navigator.languages], Object.keys(languages));
  wanted = tag;
  const { load, connectionWords } = languages[tag];
  const loaded = await load().catch((error) => {
    if (!hasMessage('app.needsConnection'))
      use(tag, Object.fromEntries(Object.entries(connectionWords).map(([code, text]) => [code, () => text])));
    throw error;
  });
  use(tag, loaded.default);
}
