import { expect } from './browser';

/** Runs in the page. What is wrong with the play screen's layout, a line each. */
function faultsOfLayout() {
  const shows = (part) =>
    part.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !part.closest('dialog');
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shows);
  const nameOf = (part) => (part.matches('button') ? (part.ariaLabel ?? part.textContent) : part.className);
  const overlap = (a, b) =>
    a.left < b.right - 1 && a.right > b.left + 1 && a.top < b.bottom - 1 && a.bottom > b.top + 1;
  const isOnScreen = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  const field = document.querySelector('.field-holder canvas').getBoundingClientRect();
  const room = document.querySelector('.room').getBoundingClientRect();
  const faults = document.getAnimations().length > 0 ? ['still moving'] : [];
  if (!isOnScreen(field) || Math.max(field.width, field.height) < 200)
    faults.push('the field is not all there');
  if (Math.abs(Math.min(room.width - field.width, room.height - field.height)) > 2)
    faults.push('the field does not fill its room');

  const parts = 'button, .panel, .sign, .new-rules, .figures, .status-line, .meter, .notice, .margin';
  for (const part of all(parts)) {
    const box = part.getBoundingClientRect();
    if (overlap(box, field) && !document.querySelector('.result'))
      faults.push(`${nameOf(part)} covers the field`);
    if (!isOnScreen(box) && !part.closest('.news')) faults.push(`${nameOf(part)} is off screen`);
    if (part.matches('.two-handed .thumb-button') && Math.min(box.width, box.height) < 64)
      faults.push(`${nameOf(part)} is small`);
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (part.matches('button:not(.news *)') && !part.contains(onTop))
      faults.push(`${nameOf(part)} is covered`);
  }
  for (const part of all(`.bar, .name-sign, .actions, .actions > *, .news`))
    if (part.scrollHeight > part.clientHeight + 4 || part.scrollWidth > part.clientWidth + 1)
      faults.push(`${nameOf(part)} is cut off`);

  const main = document.querySelector('.result .primary');
  if (!main) return faults;
  const areaOf = (button) => button.offsetWidth * button.offsetHeight;
  for (const other of all('button'))
    if (other !== main && areaOf(main) < 2 * areaOf(other))
      faults.push(`${nameOf(other)} rivals the main button`);
  const { view, origin = view, snakes, turned, height, players } = window.snakeGarden.state();
  const [x, y] = snakes[0]?.cells[0] ?? [];
  const [column, row] = turned ? [height - 1 - y, x] : [x, y];
  const head = !players &&
    x !== undefined && [origin.x + (column + 0.5) * view.cell, origin.y + (row + 0.5) * view.cell];
  // Just after a resize the head can still be off screen, where there is no element.
  if (head && document.elementFromPoint(...head)?.closest('.panel, .notice') !== null)
    faults.push('the result hides the crash');
  return faults;
}

/** Waits for the screen to come to rest with nothing on the field, and returns where the field is. */
export async function expectClearField(page, name) {
  await expect.poll(() => page.evaluate(faultsOfLayout), { message: name, intervals: [50] }).toEqual([]);
  return page.evaluate(() => window.snakeGarden.state().view);
}
