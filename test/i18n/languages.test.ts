import { readdirSync, readFileSync } from 'node:fs';
import { parse } from '@messageformat/parser';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { isolate, joinSentences, pickLanguage } from '../../src/i18n/languages';
import { dateLocale, language, t } from '../../src/i18n/translate';

const LOCALES = 'src/i18n/locales';
const TAGS = readdirSync(LOCALES).map((file) => file.replace('.json', ''));
const read = (tag) => JSON.parse(readFileSync(`${LOCALES}/${tag}.json`, 'utf8'));
const english = read('en');

const flatten = (tokens) =>
  tokens.flatMap((token) => [token, ...(token.cases ?? []).flatMap((each) => flatten(each.tokens))]);
const argumentsOf = (text) => flatten(parse(text)).filter(({ arg }) => arg);
const sorted = (items) => [...new Set(items)].sort().join();
// The names of a file's fields are English, so only English quotes a `field`.
const namesOf = (text) => sorted(argumentsOf(text).flatMap(({ arg }) => (arg === 'field' ? [] : arg)));
const selectCasesOf = (text) =>
  sorted(
    argumentsOf(text)
      .filter(({ type }) => type === 'select')
      .flatMap(({ arg, cases }) => cases.map(({ key }) => `${arg}:${key}`)),
  );

function faultsOf(tag, text, original) {
  const faults = [];
  if (namesOf(text) !== namesOf(original)) faults.push(`needs the parameters ${namesOf(original)}`);
  if (selectCasesOf(text) !== selectCasesOf(original))
    faults.push(`needs the cases ${selectCasesOf(original)}`);
  for (const { type, arg, cases } of argumentsOf(text)) {
    if (type !== 'plural' && type !== 'selectordinal') continue;
    const rules = new Intl.PluralRules(tag, { type: type === 'plural' ? 'cardinal' : 'ordinal' });
    const forms = rules.resolvedOptions().pluralCategories;
    const keys = cases.map(({ key }) => key).filter((key) => !key.startsWith('='));
    // Words that show no number, and that English does not inflect, need no forms.
    if (keys.length === 1 && !/#|one \{/.test(original)) continue;
    // Where `one` is the number 1 alone, `=1` stands for it.
    const isOnlyOne = [0, 21, 101].every((count) => rules.select(count) !== 'one');
    if (isOnlyOne && forms.includes('one') && cases.some(({ key }) => key === '=1')) keys.push('one');
    if (sorted(keys) !== sorted(forms)) faults.push(`needs the forms ${sorted(forms)} of ${arg}`);
  }
  return faults;
}

describe.each(TAGS)('the catalogue %s', (tag) => {
  const own = read(tag);

  test('has every key, and no other', () => {
    expect(Object.keys(english).filter((code) => !(code in own))).toEqual([]);
    expect(Object.keys(own).filter((code) => !(code in english))).toEqual([]);
  });

  test('has the parameters and cases of the English, and the plural forms of its language', () => {
    const faults = Object.keys(english)
      .filter((code) => code in own)
      .flatMap((code) => faultsOf(tag, own[code], english[code]).map((fault) => `${code} ${fault}`));
    expect(faults).toEqual([]);
  });
});

test('a lost parameter, case or plural form is found', () => {
  const apples = '{n, plural, one {# a} other {# b}}';
  expect(faultsOf('ru', apples, apples)).toEqual(['needs the forms few,many,one,other of n']);
  expect(faultsOf('de', '{nom}', '{name}')).toEqual(['needs the parameters name']);
  expect(faultsOf('de', '{k, select, other {x}}', '{k, select, a {y} other {x}}')).toHaveLength(1);
});

test.each([
  [['', 'es-MX', 'en'], 'es'],
  [['', 'nl-BE', 'FR-be', 'es'], 'fr'],
  [['', 'nl', 'constructor'], 'en'],
  [['fr', 'es'], 'fr'],
  [['', 'fr@euro'], 'fr'],
  [['', 'zh-TW', 'en'], 'en'],
  [['', 'zh-Hant-CN', 'zh', 'fr'], 'fr'],
  [['', 'zh-HK', 'zh-CN', 'en'], 'zh'],
  [['', 'zh-Hans-HK', 'en'], 'zh'],
  [['', 'zh-TW', 'nl'], 'zh'],
  [['zh', 'zh-TW', 'en'], 'zh'],
])('the list %j gives %s', (wanted, tag) => {
  expect(pickLanguage(wanted, ['en', 'es', 'fr', 'zh'])).toBe(tag);
});

describe('a player’s name in a message', () => {
  const before = language.value;
  afterEach(() => {
    language.value = before;
  });

  test('is isolated if it runs against the line', () => {
    language.value = { ...before, isolate };
    expect(t('match.pointsOf', { name: 'ليلى', score: 5 })).toBe('\u2068ليلى\u2069 5');
    expect(t('match.pointsOf', { name: 'Ann', score: 5 })).toBe('Ann 5');
    language.value = { ...before, tag: 'ar', isolate };
    expect(t('match.pointsOf', { name: 'Ann', score: 5 })).toBe('\u2068Ann\u2069 5');
  });

  test('and runs from right to left in Arabic if all its letters are in isolates of their own', () => {
    expect(isolate(`3. ${isolate('ليلى', 'ar')}`, 'ar')).toBe('\u20673. \u2068ليلى\u2069\u2069');
  });

  test('but no value that a message selects by is', () => {
    const cases = Object.values(english).flatMap((text) => selectCasesOf(text).split(','));
    const keys = cases.filter(Boolean).map((each) => each.split(':')[1]);
    expect(keys.filter((key) => isolate(key, 'ar') !== key)).toEqual([]);
  });
});

test('sentences are run together with a space, except after a Japanese or Chinese stop', () => {
  expect(joinSentences(['Eat.', false, 'Grow!', undefined])).toBe('Eat. Grow!');
  expect(joinSentences(['食べよう。', 'やった！', 'P で一時停止。'])).toBe(
    '食べよう。やった！P で一時停止。',
  );
});

test.each([
  ['en', 'en-US@posix', '2/10/2027'],
  ['en', 'en_US.UTF-8', '2/10/2027'],
  ['en', 'en-?', '10/02/2027'],
  ['en', 'de-DE', '10/02/2027'],
  ['ar', 'ar-EG', '10/2/2027'],
  ['ar', 'ar-SA-u-ca-islamic-umalqura', '10/2/2027'],
])('in %s, a browser set to %s shows a date as %s', (tag, wanted, date) => {
  const before = language.value;
  language.value = { ...before, tag };
  vi.stubGlobal('navigator', { languages: [wanted] });
  const shown = new Date(2027, 1, 10).toLocaleDateString(dateLocale());
  language.value = before;
  vi.unstubAllGlobals();
  expect(shown.replaceAll('\u200f', '')).toBe(date);
});

test('only English quotes the fields of a damaged file', () => {
  expect(TAGS.filter((tag) => JSON.stringify(read(tag)).includes('{field}'))).toEqual(['en']);
});
