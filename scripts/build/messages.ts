import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import type { Plugin } from 'vite';
import { numberLocale } from '../../src/i18n/languages.ts';

const LOCALES = 'src/i18n/locales';

const tags = (): string[] => readdirSync(LOCALES).map((file) => basename(file, '.json'));

/** What the page says when a language's own file cannot be fetched. */
const CONNECTION_CODES = ['app.noConnection', 'app.needsConnection', 'app.stillNoConnection', 'app.tryAgain'];

/** Compiles the ICU catalogues, so that the page needs no parser. A message that a language lacks is in English. */
export function messages(): Plugin {
  return {
    name: 'snake-garden:messages',
    resolveId: {
      filter: { id: /^virtual:(languages$|language-names$|messages\/)/ },
      handler: (id) => `\0${id}`,
    },
    load: {
      filter: { id: /virtual:(languages$|language-names$|messages\/)/ },
      handler(id) {
        const read = (file: string): Record<string, string> => {
          this.addWatchFile(resolve(file));
          return JSON.parse(readFileSync(file, 'utf8'));
        };
        const textsOf = (tag: string) => ({
          ...read(`${LOCALES}/en.json`),
          ...read(`${LOCALES}/${tag}.json`),
        });
        if (id.endsWith(':languages')) {
          const languages = tags().map((tag) => {
            const texts = textsOf(tag);
            const connectionWords = JSON.stringify(texts, CONNECTION_CODES);
            return `'${tag}': { load: () => import('virtual:messages/${tag}'), connectionWords: ${connectionWords} }`;
          });
          return `export default { ${languages} };`;
        }
        if (id.endsWith(':language-names')) {
          const names = tags().map((tag) => [tag, read(`${LOCALES}/${tag}.json`)['app.languageName']]);
          return `export default ${JSON.stringify(Object.fromEntries(names))};`;
        }
        if (id.endsWith('/cli')) return compileModule(new MessageFormat('en'), read('src/cli/messages.json'));
        const tag = basename(id);
        // An English message that stands in for a missing one may have plural forms that this language lacks.
        return compileModule(new MessageFormat(numberLocale(tag), { strictPluralKeys: false }), textsOf(tag));
      },
    },
  };
}
