import { type Cell, type Edges, type Field, NOWHERE, SIDES } from '../../engine/field';
import type { Level } from '../../engine/level';
import { message } from '../../engine/message';
import { isFree, SAFE_DISTANCE } from '../../engine/placement';
import { type MedalInReach, medalsByCount } from '../../engine/progress';
import { toField } from '../../engine/to-field';
import { addPlayer, awardMedal, cue, endGame, endRound } from '../../engine/world';
import { pickFreeCell, stockApples } from './food';
import { HEDGE_STEP } from './hedge';
import { mapOf } from './maps';
import { schedulePowerUp } from './power-ups';
import { startAt } from './starts';
import { type ArenaWorld, type Start, seatOf } from './world';

const FEAST_MS = 90_000;
/** A snake that comes back is this far from every head, so that neither meets the other unwarned. */
const RETURN_DISTANCE = 4;
const FEAST_MEDAL_APPLES = 40;

/** A snake that stood dazed would hold up the others, so a blockade kills here. */
export function groundOf(map: Level): Field {
  const edges = SIDES.map((side) => [side, map.edges[side] === 'wrap' ? 'wrap' : 'deadly']);
  return toField({ ...map, edges: Object.fromEntries(edges) as Edges });
}

function enter(world: ArenaWorld, seat: number, { body, heading }: Start): void {
  addPlayer(world, body, heading, seat, world.players[seat].control === 'person' ? 'player' : 'enemy');
  world.snakes.sort((one, other) => seatOf(one) - seatOf(other));
}

export function layRound(world: ArenaWorld): void {
  const { own, random, setup } = world;
  world.field = groundOf(mapOf(setup));
  own.roundFrom = world.step;
  own.fertile = null;
  // Where the starts are not all alike, they are drawn by lot.
  const areAlike = setup.layouts.length === 0 && [2, 4].includes(own.starts.length);
  const left = [...own.starts];
  for (const seat of world.players.keys())
    enter(world, seat, left.splice(areAlike ? 0 : random.below(left.length), 1)[0]);
  world.timer = world.options.mode === 'feast' ? Math.round(FEAST_MS / world.stepMs) : HEDGE_STEP;
  schedulePowerUp(world);
  stockApples(world);
}

type Table = Pick<ArenaWorld, 'players' | 'options'>;

/** The seats that win or lose together. */
function sidesOf({ players, options }: Table): number[][] {
  const seats = [...players.keys()];
  return options.teams
    ? [seats.slice(0, options.players), seats.slice(options.players)]
    : seats.map((seat) => [seat]);
}

/** Leaders who are level share the match only if all of them are people. */
function endMatch(world: ArenaWorld, winners: readonly number[]): void {
  const { players, options } = world;
  const people = winners.filter((seat) => players[seat].control === 'person');
  const isWon = people.length === winners.length;
  endGame(
    world,
    isWon ? 'won' : 'over',
    message(isWon ? 'arena.end.won' : people.length > 0 ? 'arena.end.draw' : 'arena.end.lost'),
  );
  if (!isWon || options.rivals === 0) return;
  awardMedal(world, 'champion', winners);
  if (options.skill === 'hard' && options.rivals >= options.players)
    awardMedal(world, 'giant-killer', winners);
}

export function judgeSurvival(world: ArenaWorld): void {
  const { players, snakes, options } = world;
  const standing = sidesOf(world).filter((side) => snakes.some((snake) => side.includes(seatOf(snake))));
  if (standing.length > 1) return;
  const [winners = []] = standing;
  for (const seat of winners) players[seat].score++;
  world.score = players[0].score;
  if (winners.some((seat) => players[seat].score >= options.rounds)) endMatch(world, winners);
  else {
    endRound(world, 'round-over');
    layRound(world);
  }
}

function findReturn(world: ArenaWorld, distance: number): Start | null {
  const { field, snakes } = world;
  const isClear = (cell: Cell): boolean =>
    isFree(world, cell) && snakes.every(({ head }) => field.distance(head, cell) > distance);
  const head = pickFreeCell(world, (cell) => startAt(field, cell, isClear) !== null);
  return head === NOWHERE ? null : startAt(field, head, isClear);
}

export function feastLeaders(table: Table): number[] {
  const sides = sidesOf(table);
  const totals = sides.map((side) => side.reduce((sum, seat) => sum + table.players[seat].score, 0));
  return sides.filter((_, side) => totals[side] === Math.max(...totals)).flat();
}

export function judgeFeast(world: ArenaWorld): void {
  const { own, players } = world;
  world.timer = (world.timer as number) - 1;
  while (own.waiting[0]?.backAt <= world.step) {
    const start = findReturn(world, RETURN_DISTANCE) ?? findReturn(world, SAFE_DISTANCE);
    if (!start) break;
    enter(world, own.waiting[0].seat, start);
    own.waiting.shift();
    cue(world, 'hatch', start.body[0]);
  }
  if (world.timer > 0) return;
  const gluttons = [...players.keys()].filter(
    (seat) => players[seat].control === 'person' && players[seat].score >= FEAST_MEDAL_APPLES,
  );
  if (gluttons.length > 0) awardMedal(world, 'glutton', gluttons);
  endMatch(world, feastLeaders(world));
}

export function medalsInReach({ options, score }: ArenaWorld): MedalInReach[] {
  const isHard = options.skill === 'hard' && options.rivals >= options.players;
  return [
    ...(options.rivals > 0 ? [{ id: 'champion' }] : []),
    ...(isHard ? [{ id: 'giant-killer' }] : []),
    ...(options.mode === 'feast' ? medalsByCount({ [FEAST_MEDAL_APPLES]: 'glutton' }, 'apples', score) : []),
  ];
}
