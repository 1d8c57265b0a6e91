import { expect, test } from 'vitest';
import { GAMES, loadGame } from '../../../../src/games';
import { nearestGoal } from '../../../../src/ui/screens/play/goal/nearest-goal';
import { start } from '../../../support/boards';

const NOTHING = { medals: [], stars: 0, streak: 0 };
const games = await Promise.all(GAMES.map(({ id }) => loadGame(id)));
const gameOf = (id) => games.find((game) => game.id === id);

/** The prize's name, and how far it is. */
function goalOf(outlook) {
  const goal = nearestGoal({ game: 'classic', score: 0, medals: [], earnings: NOTHING, ...outlook });
  if (!goal) return null;
  const { prize, progress } = goal;
  const name = prize.garment?.id ?? Object.entries(prize)[0].join(' ');
  return progress ? `${progress.goal - progress.done} ${progress.unit}: ${name}` : name;
}

function classicAfter(eaten, won = []) {
  const medals = gameOf('classic').medalsInReach({ options: {}, own: { eaten } });
  return {
    score: eaten,
    best: 120,
    medals,
    earnings: { ...NOTHING, medals: won.map((id) => `classic/${id}`) },
  };
}

test('the goal is the nearest garment not yet won, and then a record', () => {
  expect(goalOf(classicAfter(12))).toBe('13 apples: candy');
  expect(goalOf(classicAfter(12, ['basketful']))).toBe('88 apples: chef');
  // A medal that has just been won may not have been stored yet.
  expect(goalOf(classicAfter(25))).toBe('75 apples: chef');
  expect(goalOf(classicAfter(12, ['basketful', 'harvest']))).toBe('jewels');
  expect(goalOf(classicAfter(12, ['basketful', 'harvest', 'full-lawn']))).toBe('109 points: record true');
  expect(goalOf({})).toBeNull();
});

test('Journey counts stars, and a day its medals and then its streak', () => {
  expect(goalOf({ winsStars: true, earnings: { ...NOTHING, stars: 10 } })).toBe('20 stars: vine');
  const day = { targets: [5, 12, 30], best: 6, streak: 2 };
  expect(goalOf({ score: 3, day })).toBe('9 points: dailyMedal 1');
  expect(goalOf({ score: 30, day, earnings: { ...NOTHING, streak: 4 } })).toBe('5 days: rainbow');
});

test('a set-up is offered only the medals that it can win', () => {
  const inReach = (id, options) => {
    const game = gameOf(id);
    return game.medalsInReach(start(game, options).world).map((medal) => medal.id);
  };
  for (const { id, medals, medalsInReach } of games)
    if (medalsInReach) expect(medals, id).toEqual(expect.arrayContaining(inReach(id, {})));
  expect(inReach('bug-hunt', {})).toEqual(['collector', 'full-grown']);
  expect(inReach('bug-hunt', { jump: true })).toEqual([]);
  expect(inReach('arena', { players: 2, rivals: 0 })).toEqual([]);
  expect(inReach('arena', { mode: 'feast', skill: 'hard' })).toEqual(['champion', 'giant-killer', 'glutton']);
});
