import type { Game } from '../engine/game';
import type { Level } from '../engine/level';
import { changedOptions } from '../engine/options';
import { Playback } from '../engine/playback';
import type { RecordedGame } from '../engine/recorded-game';
import type { Recording } from '../engine/recording';
import { resultOfRun } from '../engine/run-result';
import { isFinished } from '../engine/scene';
import { ownLevel } from '../engine/setup';
import { readyToPlay } from '../formats/levels/fit';
import { readText, writeText } from '../formats/levels/text';
import { isShortEnough } from '../storage/friend-runs';
import { keepOwnLevelRun } from '../storage/own-level-runs';
import type { CheckedRun } from '../storage/rivalry';
import type { PlaySession } from './play-session';

/** The one level of somebody's own that is the whole of this game, if it is such a game. */
export function soleLevel({ game, setup }: Pick<RecordedGame, 'game' | 'setup'>): Level | undefined {
  if (game.multiplayer || setup.puzzleDate) return undefined;
  const isSole = game.stars || (setup.layouts.length === 1 && (setup.pack || game.layouts?.use === 'single'));
  return isSole ? ownLevel(setup, setup.level) : undefined;
}

/** Keeps the best run on such a level, a try-out too, if it was played with the usual options. Returns its own clean-up. */
export function keepLevelBest(session: PlaySession): () => void {
  const { game, setup, world } = session.run;
  const isUsual = Object.keys(changedOptions(game.options, setup.options)).length === 0;
  let level = isUsual ? soleLevel(session.run) : undefined;
  return session.loop.subscribe(() => {
    if (!level || !isFinished(world)) return;
    const run = session.checkedRun();
    const hasGained = game.stars ? world.phase === 'won' : world.score > session.loop.startingScore;
    if (hasGained && isShortEnough(run.recording)) void keepOwnLevelRun(level, run);
    level = undefined;
  });
}

/** The same moves on the level as a link will give it, with its present name and par. Null if they end otherwise. */
export function runOnLevel(game: Game, recording: Recording, level: Level): CheckedRun | null {
  const layouts = readyToPlay(readText(writeText([level])));
  const { run } = new Playback(game, {
    ...recording,
    setup: { ...recording.setup, level: 1, layouts },
  }).playTo();
  const saved = run.save();
  if (saved.score !== recording.score || saved.steps !== recording.steps) return null;
  const setup = { ...saved.setup, options: {} };
  return { recording: { ...saved, setup, assist: recording.assist }, result: resultOfRun(run.world) };
}
