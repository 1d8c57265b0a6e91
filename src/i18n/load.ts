import languages from 'virtual:languages';
import { isolate, isRightToLeft, pickLanguage } from './languages';
import { language } from './translate';

let wanted = '';

/** A tag that we lack, such as the empty one, follows the browser's list. */
export async function chooseLanguage(chosen: string): Promise<void> {
  const tag = pickLanguage([chosen, ...navigator.languages], Object.keys(languages));
  wanted = tag;
  const { default: catalogue } = await languages[tag]();
  if (tag !== wanted || catalogue === language.peek().catalogue) return;
  Object.assign(document.documentElement, { lang: tag, dir: isRightToLeft(tag) ? 'rtl' : 'ltr' });
  language.value = { tag, catalogue, isolate };
}
