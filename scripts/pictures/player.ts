import type { Page } from '@playwright/test';
import type { Command } from '../../src/engine/command';
import { type Direction, rotate } from '../../src/engine/direction';
import { parseSetup } from '../../src/engine/parse-setup';
import { RecordedGame } from '../../src/engine/recorded-game';
import { sceneOf } from '../../src/engine/scene';
import type { State } from '../../src/engine/state';
import { loadGame } from '../../src/games';
import { isDirection } from '../../src/input/actions';
import { keyMapOf } from '../../src/input/key-map';
import type {} from '../../src/play/on-screen';

const SCREEN_DIRECTIONS = 'Use screen directions';

const stateOf = (page: Page): Promise<State | null> => page.evaluate(() => window.snakeGarden?.state());

/** Opens a game with the page's clock stopped. The function returned lets time pass while the autopilot presses the keys. */
export async function takeTheKeys(
  page: Page,
  id: string,
  query: string,
): Promise<(frameMs?: number) => Promise<State>> {
  const game = await loadGame(id);
  const { seed, level, ...options } = Object.fromEntries(new URLSearchParams(query));
  const twin = new RecordedGame(game, parseSetup(game, { seed, level, options }));
  const pilot = game.createPilot(twin.setup.options);

  await page.clock.install();
  await page.goto(`#/play/${id}?${query}`);
  while (!(await stateOf(page))) await page.waitForTimeout(50);
  if (await page.getByText(SCREEN_DIRECTIONS).isVisible()) await page.getByText(SCREEN_DIRECTIONS).click();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);

  const keyFor = (command: Command | null, turned: boolean): string => {
    if (command === 'undo') throw new Error('The autopilot never undoes.');
    const action: Exclude<Command, 'undo'> | Direction | 'forward' =
      command && isDirection(command) && turned ? rotate(command, 2) : (command ?? 'forward');
    return keyMapOf({})[action].at(action === 'forward' ? 1 : 0) as string;
  };
  return async (frameMs) => {
    const state = (await stateOf(page)) as State;
    const isNextStepOpen =
      state.step === twin.world.step && (twin.world.phase !== 'ready' || state.phase === 'ready');
    if (isNextStepOpen) {
      const command = pilot(sceneOf(twin.world));
      twin.step(command);
      await page.keyboard.press(keyFor(command, state.turned));
    }
    await page.clock.fastForward(frameMs ?? Math.ceil(state.stepMs) + 1);
    return (await stateOf(page)) as State;
  };
}
