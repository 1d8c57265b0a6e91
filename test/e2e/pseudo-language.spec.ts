// The pseudo-language is English with a zero-width space after every word, which locators ignore. A word on the
// page without one did not come from the catalogue.
import { expect, holdFrames, test } from '../support/browser';
import { tour, tourFiles } from '../support/tour';

test.use({ serviceWorkers: 'block', viewport: { width: 390, height: 844 }, hasTouch: true });

function toPseudo(catalogue) {
  const mark = (text) => text.replace(/\p{L}+(?![\p{L}\u200b])/gu, '$&\u200b');
  const pseudo = (format) => (params) => {
    // Words passed in stay as they are, so that they are found too. Lower-case ones are names that a message selects by.
    const passed = Object.values(params).filter((value) => /^\p{Lu}/u.test(value));
    return passed.reduce(
      (text, value) => text.replace(mark(String(value)), () => value),
      mark(format(params)),
    );
  };
  return Object.fromEntries(Object.entries(catalogue).map(([code, format]) => [code, pseudo(format)]));
}

function wordsNotFromCatalogue() {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest('script, noscript, [hidden], option[lang], .room-code'))
      texts.push(walker.currentNode.data);
  for (const name of [
    'aria-label',
    'aria-description',
    'aria-valuetext',
    'aria-roledescription',
    'title',
    'placeholder',
    'alt',
  ])
    for (const element of document.querySelectorAll(`[${name}]`)) texts.push(element.getAttribute(name));
  return [...new Set(texts.join(' ').match(/\p{L}{2,}(?![\p{L}\u200b])/gu))];
}

/** The games' own names, and what `Intl` writes in dates and lists. */
const NOT_OURS_TO_TRANSLATE =
  /^(Classic|Slither|Oruga|Frogs|Bug|Hunt|Serpentine|Arena|Journey|Zoë|Lane|and|or|\w+day|Sun|Mon|Tue|Wed|Thu|Fri|Sat|(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w*)$/;

test('every word that a player sees or hears comes from the catalogue', async ({ page }) => {
  test.slow();
  await holdFrames(page);
  await page.route(/\/en-[^/?]+\.js$/, (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `export * from '${route.request().url()}?english'; import english from '${route.request().url()}?english'; export default (${toPseudo})(english);`,
    }),
  );
  const strays = async () =>
    (await page.evaluate(wordsNotFromCatalogue)).filter((word) => !NOT_OURS_TO_TRANSLATE.test(word));
  const look = async (name) => expect.soft(await strays(), name).toEqual([]);

  await tour(page, look);
  await tourFiles(page, look);
  for (const address of ['#/play/arena', '#/play/journey', '#/play/oruga', '#/play/classic']) {
    await page.goto('about:blank');
    await page.goto(address);
    await expect(page.locator('main button').first()).toBeVisible();
    await look(address);
  }

  await page.evaluate(() => document.body.append('Bypass'));
  expect(await strays()).toEqual(['Bypass']);
});
