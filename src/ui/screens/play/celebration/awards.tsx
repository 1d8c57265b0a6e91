import type { JSX } from 'preact';
import type { PlaySession } from '../../../../play/play-session';
import { NewGarments } from '../../wardrobe/NewGarments';
import { Confetti, MedalAwards, MedalDrop } from './Celebration';

/** For a result panel: the medals that this game has won, and what they unlock. */
export function NewMedals({
  session,
  withGarments = true,
}: {
  session: PlaySession;
  withGarments?: boolean;
}): JSX.Element | null {
  const { game } = session.run;
  const ids = session.newMedals.value;
  if (ids.length === 0) return null;
  return (
    <div class="new-medals">
      <MedalAwards game={game} ids={ids} />
      {withGarments && <NewGarments game={game.id} medals={ids} />}
    </div>
  );
}

/** Over the game: each medal as it is won, and confetti for a game that ends with a record, a win or a medal. */
export function Celebrations({ session }: { session: PlaySession }): JSX.Element | null {
  const medal = session.newMedals.value.at(-1);
  const isOver = session.loop.mode.value === 'finished';
  const isTriumph = isOver && (session.isRecord || session.hasWon || medal !== undefined);
  if (isTriumph) return <Confetti />;
  return medal ? <MedalDrop game={session.run.game} id={medal} /> : null;
}
