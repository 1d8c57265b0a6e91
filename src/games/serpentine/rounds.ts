import type { Cell } from '../../engine/field';
import { message } from '../../engine/message';
import { type MedalInReach, medalsByCount } from '../../engine/progress';
import type { Snake, Team } from '../../engine/snake';
import {
  addPlayer,
  addSnake,
  awardMedal,
  cue,
  dismissItem,
  endGame,
  endRound,
  say,
} from '../../engine/world';
import { eggOf, hatch } from './eggs';
import { planEnemies } from './enemies';
import { type Ground, groundFor, LAST_LEVEL } from './layouts';
import { cheapest } from './maze';
import { addLife, awardLives, pointsFor } from './score';
import { skillAt } from './skill';
import { ENEMY_COUNT, ENEMY_LENGTH, type MazeWorld, PLAYER_LENGTH, type Round } from './world';

const FULL_TEAM = Array<number>(ENEMY_COUNT).fill(ENEMY_LENGTH);
const MEDAL_LEVEL = 20;

export function newRound({ maze, home }: Pick<Ground, 'maze' | 'home'>, level: number): Round {
  return {
    maze,
    home,
    skill: skillAt(level),
    plans: new Map(),
    pending: [],
    frogAt: null,
    layAt: { player: null, enemy: null },
  };
}

/** Puts every snake at its gate. */
export function layRound(world: MazeWorld, enemyLengths: readonly number[] = FULL_TEAM): void {
  const ground = groundFor(world.level);
  world.field = ground.field;
  world.own.round = newRound(ground, world.level);
  world.stepMs = world.own.round.skill.stepMs;
  letIn(world, 'player', ground.home, PLAYER_LENGTH);
  for (const [index, length] of enemyLengths.entries()) letIn(world, 'enemy', ground.dens[index], length);
  planEnemies(world);
}

function letIn(world: MazeWorld, team: Team, cell: Cell, length: number): void {
  const snake = team === 'player' ? addPlayer(world, [cell], 'up') : addSnake(world, team, [cell], 'down');
  snake.owed = length - 1;
  snake.entering = true;
}

/** With no enemy left: a blue egg hatches and its snake goes home, and then the level is over. */
export function finishRound(world: MazeWorld): void {
  const hatchling = world.snakes.find(({ mood }) => mood === 'hatchling');
  const egg = eggOf(world, 'player');
  const speckled = eggOf(world, 'enemy');
  if (speckled) dismissItem(world, speckled);
  if (hatchling) inchHome(world, hatchling);
  else if (egg) {
    hatch(world, egg, 'player').mood = 'hatchling';
    world.field.setTile(gateOf(world), 'exit');
    cue(world, 'exit-open', gateOf(world));
    say(world, message('serpentine.egg.hatched'));
  } else clearLevel(world);
}

function gateOf(world: MazeWorld): Cell {
  return world.field.adjacent(world.own.round.home, 'down');
}

function inchHome(world: MazeWorld, hatchling: Snake): void {
  const { maze, home } = world.own.round;
  const { head } = hatchling;
  const ways = maze.waysFrom(head);
  hatchling.heading =
    head === home ? 'down' : cheapest(ways, (way) => maze.distance(home, maze.next(head, way)));
  hatchling.advance(world.field.adjacent(head, hatchling.heading), world.step);
  if (head !== home) return;
  addLife(world);
  awardMedal(world, 'hatchling');
  clearLevel(world);
}

function clearLevel(world: MazeWorld): void {
  world.score += pointsFor('level', world.level);
  awardLives(world);
  if (world.level === MEDAL_LEVEL) awardMedal(world, 'twenty-mazes');
  if (world.level === LAST_LEVEL) {
    endGame(world, 'won', message('serpentine.won', { levels: LAST_LEVEL }));
    return;
  }
  endRound(world, 'level-cleared');
  world.level++;
  layRound(world);
}

export function medalsInReach({ level }: MazeWorld): MedalInReach[] {
  const mazes = medalsByCount({ [MEDAL_LEVEL]: 'twenty-mazes' }, 'levels', level - 1);
  return [{ id: 'mouthful' }, { id: 'hatchling' }, ...mazes];
}
