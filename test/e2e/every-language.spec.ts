// Tours of the screens, offline on a small phone. Each stop is checked in every language, which changes in place.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, goOffline, holdFrames, test } from '../support/browser';
import { store } from '../support/stored';
import { inspectText } from '../support/text-fit';
import { tour, tourFiles } from '../support/tour';

const read = (file) => JSON.parse(readFileSync(`src/i18n/locales/${file}`, 'utf8'));
const CATALOGUES = Object.fromEntries(
  readdirSync('src/i18n/locales').map((file) => [file.replace('.json', ''), read(file)]),
);
const TAGS = [...Object.keys(CATALOGUES).filter((tag) => tag !== 'en'), 'en'];

/** The English messages that this language words otherwise, and uses for nothing else. Frogs is also a game's name. */
function foreignTo(tag) {
  const own = new Set([...Object.values(CATALOGUES[tag]), 'Frogs']);
  return [...Object.values(CATALOGUES.en).filter((text) => !own.has(text)), ...Object.keys(CATALOGUES.en)];
}
const FOREIGN = Object.fromEntries(TAGS.map((tag) => [tag, new Set(foreignTo(tag))]));

async function speak(tag) {
  Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
  dispatchEvent(new Event('languagechange'));
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.documentElement.lang !== tag);
  await new Promise((resolve) => setTimeout(resolve));
  // Words that are still popping in are not yet at their size.
  await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
  return document.documentElement.dir;
}

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

for (const [screens, walk] of [
  ['game and menu', tour],
  ['editor and file', tourFiles],
]) {
  test(`every ${screens} screen fits in every language, offline, with nothing left in English`, async ({
    page,
    site,
  }) => {
    test.slow();
    await goOffline(page, site);
    await holdFrames(page);
    await page.reload();
    const faults = [];
    await walk(page, async (name) => {
      for (const tag of TAGS) {
        expect(await page.evaluate(speak, tag)).toBe(tag === 'ar' ? 'rtl' : 'ltr');
        const seen = await page.evaluate(inspectText);
        const english = seen.texts
          .filter((text) => FOREIGN[tag].has(text))
          .map((text) => `in English: ${text}`);
        faults.push(...[...seen.faults, ...english].map((fault) => `${name}, ${tag}, ${fault}`));
      }
    });
    expect(faults).toEqual([]);
  });
}

test('with text at 200%, no label of a menu is cut off or overlaid in the longest languages', async ({
  page,
}) => {
  const client = await page.context().newCDPSession(page);
  await client.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await holdFrames(page);
  await store(page, JSON.parse(readFileSync('test/fixtures/stored/database-v1.json', 'utf8')));
  const faults = [];
  for (const [screen, landmark] of Object.entries({
    '': '.game-card',
    'scores/classic': '.score-list',
    daily: '.tally',
    wardrobe: '.garment img',
    journey: '.map-garden',
    settings: 'canvas',
  })) {
    await page.goto(`./#/${screen}`);
    await page.locator(landmark).first().waitFor();
    for (const tag of ['de', 'ru', 'fr', 'tr', 'id', 'ar']) {
      await page.evaluate(speak, tag);
      // A word that is wider than the phone has to break.
      const seen = (await page.evaluate(inspectText)).faults.filter((fault) => !fault.startsWith('broken'));
      faults.push(...seen.map((fault) => `${screen}, ${tag}, ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});

test('the check of fit finds words that are cut off, broken or overlaid', async ({ page }) => {
  await page.setContent(`
    <button style="display: block; width: 30px; overflow: hidden">Sideways</button>
    <button style="width: 60px; height: 20px; overflow: hidden">One two three</button>
    <p style="margin-top: 60px; width: 40px; overflow-wrap: anywhere">Unbreakable</p>
    <p>Under<span style="margin-left: -30px">Over</span></p>`);
  expect((await page.evaluate(inspectText)).faults).toEqual([
    'leaves BUTTON: Sideways',
    'leaves BUTTON: One two three',
    'broken: Unbreakable',
    'overlap: Under / Over',
  ]);
});

test('every letter of every language has a glyph (on Debian: fonts-noto-core, fonts-noto-cjk)', async ({
  page,
}) => {
  await page.goto('#/');
  await page.getByRole('heading', { level: 1 }).waitFor();
  const letters = [...new Set(JSON.stringify(CATALOGUES).match(/\p{L}/gu))];
  const missing = await page.evaluate((letters) => {
    const context = new OffscreenCanvas(32, 32).getContext('2d', { willReadFrequently: true });
    context.font = `24px ${getComputedStyle(document.body).fontFamily}`;
    const pictureOf = (letter) => {
      context.clearRect(0, 0, 32, 32);
      context.fillText(letter, 2, 24);
      return context.getImageData(0, 0, 32, 32).data.join();
    };
    const noGlyph = pictureOf('\u{10fffd}');
    return [...letters, '\u{10fffc}'].filter((letter) => pictureOf(letter) === noGlyph);
  }, letters);
  expect(missing).toEqual(['\u{10fffc}']);
});
