// A seeded walk through the built app. A model holds what the player has made; after every move the screen and the
// whole database must agree with it.
import { Random } from '../../src/engine/random';
import { pack } from '../../src/formats/link-code';
import { advance, expect, holdFrames, PHONE, state, takeSteps, test } from '../support/browser';
import { button, playToTheEnd } from '../support/playing';
import { store, stored } from '../support/stored';

const SEED = Number(process.env.WALK_SEED ?? 1);
const MOVES = Number(process.env.WALK_MOVES ?? 60);
const YARD = `name: Yard\n${'.............\n'.repeat(5)}...@.........\n${'.............\n'.repeat(5)}`;

/** For each game, the switch that the walk flips. */
const GAMES = {
  classic: { name: 'Classic', option: 'flowers', label: 'Flowers' },
  slither: { name: 'Slither', option: 'senior', label: 'Spencer Senior' },
};

test.use({ ...PHONE, serviceWorkers: 'block' });

test('a random walk never loses or swaps what the player has set up, saved or scored', async ({ page }) => {
  test.slow();
  const random = new Random(SEED);
  const model = {
    screen: 'home',
    setup: null,
    remembered: { classic: false },
    saves: {},
    finished: [],
    muted: undefined,
  };
  async function tap(name) {
    const opener = model.screen === 'ready' ? 'How to play' : 'More';
    const isBehind =
      /^(Mute|Unmute|Watch|Settings|Scores)$/.test(name) || (name === 'Levels' && opener === 'More');
    if (isBehind) await button(page, opener).tap();
    await button(page, name).tap();
    if (/ute$/.test(name) && opener !== 'More') await button(page, 'Close').tap();
  }
  const toss = () => random.pick([true, false]);
  const saved = () => model.saves[model.setup.game];

  function enter(setup) {
    const save = model.saves[setup.game];
    Object.assign(model, { screen: save ? 'paused' : 'ready', setup: save?.setup ?? setup });
  }

  /** A new game asks before it replaces a saved one. */
  async function answer(setup) {
    const agrees = !model.saves[setup.game] || toss();
    if (model.saves[setup.game]) await tap(agrees ? 'Start new game' : 'Keep saved game');
    if (agrees) delete model.saves[setup.game];
    enter(setup);
    return agrees;
  }

  async function changeLevel() {
    const level = random.pick([1, 3]);
    await tap('Levels');
    await page
      .getByRole('button', { name: new RegExp(`^Level ${level} \\D`) })
      .first()
      .tap();
    if (await answer({ ...model.setup, level })) model.remembered.slither = model.setup.isOn;
    else await tap('Close');
  }

  async function changeOptions() {
    const { game } = model.setup;
    const isOn = !model.setup.isOn;
    const seed = random.pick([undefined, 7, 8]);
    if (game === 'slither' && toss()) return changeLevel();
    await tap('Options');
    await page.getByRole('checkbox', { name: GAMES[game].label }).setChecked(isOn);
    await page.getByText('Chosen seed').tap();
    await page.getByRole('textbox', { name: 'Seed' }).fill(String(seed ?? ''));
    if (random.pick([true, false, false])) return tap('Close');
    await tap('Apply');
    if (await answer({ ...model.setup, isOn, seed })) model.remembered[game] = isOn;
    else await tap('Close');
  }

  async function run() {
    if (model.screen === 'paused') {
      await tap('Resume');
      await advance(page, 1300, 100);
    } else await tap('Start');
  }

  function note({ phase, step, score, seed }) {
    const { setup } = model;
    if (phase === 'over') {
      delete model.saves[setup.game];
      model.finished.push({ setup, step, score, seed });
    } else model.saves[setup.game] = { setup, step, score, seed };
    model.screen = phase === 'over' ? 'over' : 'paused';
  }

  async function goHome() {
    await page.goBack();
    if (model.viaLink) {
      await button(page, 'Play in Classic').waitFor();
      await tap('Back');
    }
    Object.assign(model, { screen: 'home', viaLink: false });
  }

  async function visit(name, sign) {
    await tap(name);
    await page.getByText(sign).first().waitFor();
    if (toss()) {
      await page.reload();
      await page.getByText(sign).first().waitFor();
    }
    await (toss() ? page.goBack() : tap('Back'));
    enter(model.setup);
  }

  async function reload() {
    await page.reload();
    if (model.screen !== 'home') enter(model.setup);
  }

  function hide() {
    return page.evaluate(() => {
      for (const value of [true, false]) {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
    });
  }

  function rotate() {
    const { width, height } = page.viewportSize();
    return page.setViewportSize({ width: height, height: width });
  }

  const playThen = (interrupt) => async () => {
    await run();
    const now = await takeSteps(page, 1);
    note(now);
    if (now.phase === 'playing') await interrupt();
    else if (now.phase === 'ready') await tap('Pause');
  };

  const openCard = (game) => async () => {
    await tap(`${model.saves[game] ? 'Continue' : 'Play'} ${GAMES[game].name}`);
    enter({ game, isOn: model.remembered[game] ?? false, level: 1 });
  };

  const anywhere = { reload, hide, rotate };
  const inGame = {
    goHome,
    changeOptions,
    'play, pause': playThen(() => tap('Pause')),
    'play, hide': playThen(hide),
    'play, rotate': playThen(rotate),
    'play, reload': playThen(reload),
    'play, Back': playThen(goHome),
    async playToTheEnd() {
      await run();
      note(await playToTheEnd(page, () => page.keyboard.press('Space')));
    },
    async mute() {
      await tap(model.muted ? 'Unmute' : 'Mute');
      model.muted = !model.muted;
    },
  };
  const moves = {
    home: {
      classic: openCard('classic'),
      slither: openCard('slither'),
      async sharedLevel() {
        await page.goto(`#/level/${await pack(YARD)}`);
        await tap('Play in Classic');
        model.viaLink = true;
        await answer({ game: 'classic', isOn: false, level: 1, isYard: true });
      },
    },
    ready: { ...inGame, watch: () => visit('Watch', 'The autopilot steers') },
    paused: {
      ...inGame,
      settings: () => visit('Settings', 'Volume'),
      newGame: () => tap('New game').then(() => answer(model.setup)),
    },
    over: {
      goHome,
      scores: () => visit('Scores', 'Medals'),
      again: () => tap('Play again').then(() => enter(model.setup)),
    },
  };

  async function checkScreen() {
    if (model.screen === 'home') {
      for (const [game, { name }] of Object.entries(GAMES))
        await expect(button(page, `${model.saves[game] ? 'Continue' : 'Play'} ${name}`)).toBeVisible();
      return expect(await state(page)).toBeNull();
    }
    const { game, isOn, seed, level, isYard } = model.setup;
    const { step = 0, score = 0 } = (model.screen === 'over' ? model.finished.at(-1) : saved()) ?? {};
    await expect(page.getByRole('dialog')).toHaveCount(0);
    const expected = { game, phase: model.screen, level, step, score, ...(seed && { seed }) };
    await expect.poll(() => state(page)).toMatchObject(expected);
    expect((await state(page)).width === 13).toBe(Boolean(isYard));
    if (model.screen === 'over') return;
    const tags = [
      isYard && 'Yard',
      isOn && GAMES[game].label,
      seed && `Seed ${seed}`,
      level > 1 && 'Not scored',
    ];
    const text = tags.filter(Boolean).join(' · ');
    await expect(page.locator('.tags')).toHaveText(text ? [text] : []);
  }

  const lineOf = ({ setup: { game, isOn, level, isYard }, step, score, seed }) =>
    [game, isOn, level, isYard ? 1 : 0, seed, step, score].join();
  const storedLineOf = ({ setup: { game, options, level, layouts, seed }, steps, score }) =>
    [game, options[GAMES[game].option], level, layouts.length, seed, steps, score].join();

  function madeByPlayer() {
    const ranked = model.finished.filter(({ setup, score }) => setup.level === 1 && score > 0);
    return [
      ...Object.values(model.saves).map((save) => `save ${lineOf(save)}`),
      ...model.finished.map(({ setup, step, score }) => `finished ${[setup.game, step, score]}`),
      ...ranked.flatMap((game) => [`replay ${lineOf(game)}`, `score ${[game.setup.game, game.score]}`]),
      ...Object.entries(model.remembered).map(
        ([game, isOn]) =>
          `setting/options/${game} ${JSON.stringify(isOn ? { [GAMES[game].option]: true } : {})}`,
      ),
      ...(model.muted === undefined ? [] : [`setting/muted ${model.muted}`]),
    ].sort();
  }

  async function foundInDatabase() {
    const lines = Object.entries(await stored(page)).flatMap(([key, { data }]) => {
      const [kind] = key.split('/');
      if (kind === 'save' || kind === 'replay') return `${kind} ${storedLineOf(data.recording)}`;
      if (kind === 'finished') return `finished ${[data.game, data.steps, data.score]}`;
      if (kind === 'score') return `score ${[data.game, data.score]}`;
      // These are the app's own bookkeeping.
      if (/^setting\/(rulesSeen|nameAsked)/.test(key)) return [];
      return ['owner', 'best', 'level-best'].includes(kind) ? [] : `${key} ${JSON.stringify(data?.value)}`;
    });
    return lines.sort();
  }

  // A player who has chosen Classic's options is not offered the tall lawn.
  await store(page, {
    'setting/options/classic': { version: 1, data: { name: 'options', game: 'classic', value: {} } },
  });
  await holdFrames(page);
  await page.goto('#/');
  for (let count = 1; count <= MOVES; count++) {
    const [name, move] = random.pick(Object.entries({ ...anywhere, ...moves[model.screen] }));
    await test.step(`seed ${SEED}, move ${count}, ${model.screen}: ${name}`, async () => {
      await move();
      await checkScreen();
      await expect.poll(foundInDatabase).toEqual(madeByPlayer());
    });
  }
});
