import { accessibilityFaults, expect, PHONE, state, test, until } from '../support/browser';
import { button, invite, isIsolated, knock, letIn, NOT_ISOLATED } from '../support/rooms';
import { stored } from '../support/stored';

test.use({ serviceWorkers: 'block' });

const records = async (page, kind) => Object.values(await stored(page, `${kind}/`)).map(({ data }) => data);

test('nothing is contacted before Invite or Join, and a mistyped code is named', async ({ page, site }) => {
  site.network = { relays: ['wss://relay.invalid'], iceServers: [{ urls: 'stun:stun.invalid:3478' }] };
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.addInitScript(() => {
    window.RTCPeerConnection = window.WebSocket = class {
      constructor() {
        window.hasConnected = true;
      }
    };
  });
  await page.goto('#/play/arena');
  await until(page, ({ phase }) => phase === 'ready');
  await page.goto('#/');
  expect(asked.filter((url) => /room|network/.test(url))).toEqual([]);

  await page.getByRole('link', { name: 'Play together' }).click();
  await expect(page.getByText('network address')).toContainText('relay.invalid and stun.invalid');
  await page.getByLabel('Room code').fill('abcd-efgh');
  await button(page, 'Join').click();
  await expect(page.getByRole('alert')).toContainText('This code is mistyped');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.goto('#/room/2222-2222');
  await expect(page.getByText('You are invited')).toBeVisible();
  expect(asked.filter((url) => !url.startsWith(site.url) && !url.startsWith('blob:'))).toEqual([]);
  expect(await page.evaluate(() => window.hasConnected)).toBeUndefined();
});

test.describe('over WebRTC', () => {
  test.skip(!isIsolated, NOT_ISOLATED);

  const devices = async ({ browser, site }, ...kinds) => {
    site.openRelay();
    return Promise.all(
      kinds.map((kind) => browser.newPage({ ...kind, baseURL: site.url, serviceWorkers: 'block' })),
    );
  };
  test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

  test('two phones and a desktop go from the link to the podium, and reload in the rematch', async ({
    browser,
    site,
  }) => {
    const all = await devices({ browser, site }, PHONE, PHONE, { viewport: { width: 900, height: 560 } });
    const [ann, bo, cy] = all;
    const link = await invite(ann, 'Ann');
    await expect(button(ann, 'Start')).toBeDisabled();
    await knock(bo, 'Bo', link);
    await expect(bo.getByText('Waiting for the host to let you in')).toBeVisible();
    await letIn(ann, bo, 'Bo');
    await cy.goto('#/room');
    await cy.getByLabel('Name', { exact: true }).fill('<b>Cy');
    await cy
      .getByLabel('Room code')
      .fill((await ann.locator('.room-link .room-code').innerText()).toLowerCase());
    await button(cy, 'Join').click();
    await letIn(ann, cy, '<b>Cy');
    expect(await accessibilityFaults(ann)).toEqual([]);

    await button(ann, 'Options').click();
    await ann.getByLabel('Rounds').fill('1');
    await button(ann, 'Apply').click();
    await button(ann, 'Start').click();
    // Ann goes straight on into the hedge. Bo turns by touch, and Cy circles by key, or every round might be drawn.
    const first = await Promise.all(all.map((page) => until(page, ({ step }) => step === 0)));
    expect(first.map(({ room }) => room.seats)).toEqual([[0], [1], [2]]);
    await until(bo, ({ phase }) => phase === 'playing');
    await button(bo, 'Turn left').tap();
    const circle = () => cy.keyboard.press('Comma').then(() => state(cy));
    await expect
      .poll(circle, { intervals: [120], timeout: 90_000 })
      .toMatchObject({ phase: expect.stringMatching(/won|over/) });
    const ends = await Promise.all(
      all.map((page) => until(page, ({ phase }) => phase === 'won' || phase === 'over')),
    );
    for (const end of ends) expect([end.step, end.players]).toEqual([ends[0].step, ends[0].players]);
    for (const page of all) await expect(page.locator('.podium li')).toHaveCount(3);
    await expect(ann.locator('.podium')).toContainText('<b>Cy');
    expect(await accessibilityFaults(bo)).toEqual([]);
    const replays = async () =>
      (await Promise.all(all.map((page) => records(page, 'match')))).flat().map(({ recording }) => recording);
    await expect.poll(async () => (await replays()).length).toBe(3);
    const [replay, ...others] = await replays();
    expect(others).toEqual([replay, replay]);
    expect(replay.inputs.split(',').map((track) => /[a-z]/.test(track))).toEqual([false, true, true]);

    await button(ann, 'Rematch').click();
    await until(bo, ({ seed }) => seed !== ends[0].seed);
    await button(ann, 'Pause').click();
    await expect(bo.getByText('Waiting for Ann')).toBeVisible();
    await button(ann, 'End the match').click();
    await expect(cy.getByText('The host ended the match.')).toBeVisible();

    // A feast lasts, whoever crashes.
    await button(ann, 'Lobby').click();
    await ann.getByText('Feast', { exact: true }).click();
    await button(ann, 'Start').click();
    for (const [seat, page] of [
      [1, bo],
      [0, ann],
    ]) {
      const { room, seed } = await until(
        page,
        ({ room, timer, phase }) => room.confirmedStep > 5 && timer > 0 && phase === 'playing',
      );
      await page.reload();
      const back = await until(page, (now) => now.room.confirmedStep > room.confirmedStep + 15);
      expect([back.seed, back.room.seats]).toEqual([seed, [seat]]);
    }
    await expect(cy.getByText('A rival plays for')).toHaveCount(0);
    await button(bo, 'Pause').click();
    await button(bo, 'Give up').click();
    await expect(cy.getByText('A rival plays for Bo.')).toBeVisible();
  });

  test('a race has the same result on both devices, counts in Friends, and the room closes', async ({
    browser,
    site,
  }) => {
    const both = await devices({ browser, site }, PHONE, PHONE);
    const [ann, bo] = both;
    const link = await invite(ann, 'Ann');
    await knock(bo, 'Bo', link);
    await button(ann, 'Turn away').click();
    await expect(bo.getByRole('alert')).toHaveText('The host did not let you in.');
    await button(bo, 'Try again').click();
    await letIn(ann, bo, 'Bo');
    await button(bo, 'Add a player on this device').click();
    await bo.getByRole('dialog').getByLabel('Name').fill('Dee');
    await button(bo, 'Gold').click();
    await expect(bo.getByRole('dialog').getByRole('button', { pressed: true })).toHaveAccessibleName('Gold');
    await button(bo, 'Done').click();
    await expect(ann.locator('.members li')).toContainText(['Ann', 'Bo', 'Dee']);
    await button(ann, 'Classic').click();
    await button(ann, 'Options').click();
    await ann.getByRole('dialog').locator('summary').last().click();
    // This seed has an apple on the way up to the wall.
    await ann.getByRole('textbox', { name: 'Seed' }).fill('132');
    await button(ann, 'Apply').click();
    await expect(bo.getByText('A race:')).toBeVisible();
    await button(ann, 'Start').click();
    await until(bo, ({ seed }) => seed === 132);
    await bo.keyboard.press('w');
    for (const page of both)
      await expect(page.getByRole('heading', { name: 'Bo wins!' })).toBeVisible({ timeout: 60_000 });
    const scores = (await Promise.all(both.map(state))).map(({ score }) => score);
    expect(scores[1]).toBeGreaterThan(scores[0]);
    const tally = async (page) =>
      (await records(page, 'friend')).map(({ name, rounds }) => [name, rounds.map(({ outcome }) => outcome)]);
    await expect.poll(() => Promise.all(both.map(tally))).toEqual([[['Bo', [-1]]], [['Ann', [1]]]]);

    await button(ann, 'Lobby').click();
    await button(ann, 'Leave the room').click();
    await ann.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
    await expect(bo.getByRole('alert')).toHaveText('The host has closed the room.');
  });

  test('a missing room, a relay that refuses the clock, no relay and no network each have their message', async ({
    page,
    site,
  }) => {
    site.openRelay();
    await knock(page, 'Bo', '#/room/22222222');
    const alert = page.getByRole('alert');
    await expect(alert).toContainText('No room answers to this code');
    // Public relays refuse an event whose time is far from theirs. Ours never does.
    site.relay.options.WebSocket = class extends site.relay.options.WebSocket {
      send() {
        super.send(JSON.stringify(['OK', '', false, 'invalid: created_at too early']));
      }
    };
    await button(page, 'Try again').click();
    await expect(alert).toContainText('clock is wrong');
    await site.stop();
    await button(page, 'Try again').click();
    await expect(alert).toContainText('No relay server answers');
    await page.context().setOffline(true);
    await expect(alert).toContainText('has no network');
  });
});
