import type { Page } from '@playwright/test';
import type { Rig } from '../rig.ts';
import { countRow, type Row } from '../table.ts';

const MENUS = ['', 'scores', 'settings', 'editor', 'editor/library', 'daily', 'about'];
/** Time for a screen to draw itself and finish its entrance. */
const SETTLE_MS = 1500;
/** A ready or finished field dances for eight seconds before it rests. */
const DANCE_MS = 8500;
const WATCH_MS = 2000;

/** Frames asked for or drawn while the page is watched, and CSS animations still running after it. */
async function countFrames(page: Page, afterMs = SETTLE_MS): Promise<number> {
  return page.evaluate(
    async ([afterMs, watchMs]) => {
      const { probe } = window;
      await new Promise((resolve) => setTimeout(resolve, afterMs));
      Object.assign(probe, { frames: 0, drawCalls: 0 });
      await new Promise((resolve) => setTimeout(resolve, watchMs));
      const animations = document.getAnimations().filter(({ playState }) => playState === 'running');
      return Math.max(probe.frames, probe.drawCalls) + animations.length;
    },
    [afterMs, WATCH_MS],
  );
}

async function open(rig: Rig, address: string, shows: string): Promise<Page> {
  const page = await rig.visitor();
  await page.goto(`#/${address}`, { waitUntil: 'networkidle' });
  await page.locator(shows).first().waitFor({ state: 'attached' });
  return page;
}

async function play(rig: Rig, address: string): Promise<Page> {
  const page = await open(rig, `play/${address}`, 'canvas');
  await page.waitForFunction(() => window.snakeGarden.state());
  await page.keyboard.press('Space');
  await page.waitForFunction(() => window.snakeGarden.state()?.step);
  return page;
}

/** A headless page is never really hidden. This one is told that it is, and is still offered frames. */
function hide(page: Page): Promise<void> {
  return page.evaluate(() => {
    Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: 'hidden' } });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

export async function measureRest(rig: Rig): Promise<Row[]> {
  const finished = await play(rig, 'classic?size=small&speed=fast');
  await finished.getByRole('button', { name: 'Play again' }).waitFor();
  const ready = await open(rig, 'play/serpentine', 'canvas');
  const idle = [finished, ready].map((page) => countFrames(page, DANCE_MS + SETTLE_MS));

  const paused = await play(rig, 'classic?walls=wrap');
  if ((await countFrames(paused, 0)) === 0) throw new Error('The probe saw no frames in a running game.');
  await paused.getByRole('button', { name: 'Pause' }).click();
  const whenPaused = countFrames(paused);

  const hidden = await play(rig, 'classic?walls=wrap');
  await hide(hidden);
  const whenHidden = countFrames(hidden);

  const menus = [];
  for (const address of MENUS) menus.push(countFrames(await open(rig, address, 'h1')));

  const most = async (counts: Promise<number>[]): Promise<number> => Math.max(...(await Promise.all(counts)));
  return [
    countRow('Frames when paused', await whenPaused, 0),
    countRow('Frames when hidden', await whenHidden, 0),
    countRow(`Frames on a menu at rest, the most of ${MENUS.length}`, await most(menus), 0),
    countRow('Frames on a ready or finished field, after its dance', await most(idle), 0),
  ];
}
