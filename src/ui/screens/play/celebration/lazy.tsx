// The celebrations load only once there is something to celebrate.

import type { JSX } from 'preact';
import type { GameSaver } from '../../../../play/game-saver';
import { useLoaded } from '../../../components/use-loaded';
import { NewGarments } from '../../wardrobe/NewGarments';

function useCelebration(isDue: boolean): typeof import('./Celebration') | null | undefined {
  // A celebration that cannot be fetched is not worth an error screen in the middle of a game.
  return useLoaded(async () => (isDue ? import('./Celebration').catch(() => null) : null), [isDue]);
}

/** For a result panel: the medals that this game has won, and what they unlock. */
export function NewMedals({
  saver,
  withGarments = true,
}: {
  saver: GameSaver;
  withGarments?: boolean;
}): JSX.Element | null {
  const { game } = saver.run;
  const ids = saver.newMedals.value;
  const loaded = useCelebration(ids.length > 0);
  if (!loaded) return null;
  return (
    <div class="new-medals">
      <loaded.MedalAwards game={game} ids={ids} />
      {withGarments && <NewGarments game={game.id} medals={ids} />}
    </div>
  );
}

/** Over the game: each medal as it is won, and confetti for a game that ends with a record, a win or a medal. */
export function Celebrations({ saver }: { saver: GameSaver }): JSX.Element | null {
  const medal = saver.newMedals.value.at(-1);
  const isOver = saver.loop.mode.value === 'finished';
  const isTriumph = isOver && (saver.isRecord || saver.run.world.phase === 'won' || medal !== undefined);
  const loaded = useCelebration(isTriumph || medal !== undefined);
  if (!loaded) return null;
  if (isTriumph) return <loaded.Confetti />;
  return medal ? <loaded.MedalDrop game={saver.run.game} id={medal} /> : null;
}
