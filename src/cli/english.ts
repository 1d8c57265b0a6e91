import own from 'virtual:messages/cli';
import shared from 'virtual:messages/en';
import { language } from '../i18n/translate';

/** The command line speaks English. What only it says is in `messages.json`, which is never translated. */
export function useEnglish(): void {
  language.value = { tag: 'en', catalogue: { ...shared, ...own } };
}
