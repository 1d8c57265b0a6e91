import type { GameEvent } from '../engine/events';
import { resultOfRun } from '../engine/run-result';
import { isFinished } from '../engine/scene';
import { keepSplits } from '../storage/best-splits';
import { keepLevelRun } from '../storage/level-runs';
import { whileWriting } from '../storage/pending-writes';
import { awardMedal } from '../storage/progress';
import type { Claim, Result } from '../storage/saves';
import { renameScore } from '../storage/scores';
import { settings, updateSettings } from '../storage/settings';
import { transact } from '../storage/transact';
import type { LevelTally } from './level-tally';
import type { PlaySession } from './play-session';

/** The name that a score is entered under until the player types another. */
export function nameOf({ people }: PlaySession): string {
  return people?.[0]?.name || settings.value.playerName;
}

function resultOf(session: PlaySession, name = nameOf(session)): Result {
  const { game, setup, world } = session.run;
  const stars = setup.layouts.length === 0 || setup.puzzleDate ? world.rating?.stars : undefined;
  const standings = game.multiplayer && {
    scores: world.players?.map(({ score }) => score) ?? [],
    winners: game.multiplayer.winners(world, setup.options),
  };
  return {
    ...session.toSave(),
    table: session.table,
    name,
    won: session.hasWon,
    stars,
    standings,
    reached: resultOfRun(world),
  };
}

/** Awards a game's medals, keeps its best levels, and enters its result once. Returns its own clean-up. */
export function keepScore(
  session: PlaySession,
  claim: Pick<Claim, 'finish'>,
  tally?: LevelTally,
): () => void {
  const { run, loop, conditions, newMedals } = session;
  const { game } = run;
  let isEntered = false;

  const award = async (id: string): Promise<void> => {
    if (await awardMedal(game.id, id)) newMedals.value = [...newMedals.value, id];
  };
  const afterStep = (events: readonly GameEvent[]): void => {
    const cleared = tally?.afterStep(events);
    const best = cleared && { ...cleared, game: game.id, stars: 0, assist: conditions.assist };
    if (best) void transact((records) => keepLevelRun(records, best));
    for (const event of session.winsMedals ? events : [])
      if (event.type === 'medal' && event.seats.some((seat) => session.seats.includes(seat)))
        void award(event.id);
  };
  return loop.subscribe(async (update) => {
    if (update.type === 'step') afterStep(update.events);
    if (isEntered || !isFinished(session.run.world)) return;
    isEntered = true;
    const splits = [...session.splits.value];
    if (session.table && splits.length > 0)
      void keepSplits({ game: game.id, table: session.table.key, splits });
    const result = resultOf(session);
    session.placing.value = await whileWriting(result, claim.finish(result));
  });
}

/** The score is already stored under the last name used. */
export function renameResult(session: PlaySession, name: string): void {
  updateSettings({ playerName: name });
  void whileWriting(resultOf(session, name), renameScore(session.id, name));
}
