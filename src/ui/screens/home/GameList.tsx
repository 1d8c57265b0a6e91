import type { JSX } from 'preact';
import { GAMES, type ListedGame } from '../../../games';
import { tagline } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { totalStars } from '../../../storage/level-bests';
import { bestScores, listDailyResults, listSaves, type SaveSummary } from '../../../storage/overview';
import { listPuzzleDays, PUZZLE_DAY } from '../../../storage/puzzle-days';
import { useStored } from '../../components/use-stored';
import { useToday } from '../../components/use-today';
import { DailyCard, GameCard } from './GameCard';
import { PuzzleCard } from './PuzzleCard';

/** A game to continue, or else the first; then today's; those for several; and the rest. */
export function GameList(): JSX.Element | null {
  const { date } = useToday();
  const stored = useStored(
    ['save', 'best', 'daily', 'level-best', PUZZLE_DAY.name],
    () =>
      Promise.all([
        listSaves(),
        bestScores(),
        listDailyResults(date),
        Promise.all(GAMES.map(({ id, hasMap }) => (hasMap ? totalStars(id) : 0))),
        listPuzzleDays(date),
      ]),
    [date],
  );
  // The order depends on what is saved, and no card may move under a finger.
  if (!stored) return null;
  const [saves, bests, daily, stars, puzzles] = stored;
  const saveIn = (slot: string): SaveSummary | undefined => saves.find((save) => save.slot === slot);
  const alone = GAMES.filter((game) => !game.isForSeveral);
  const first = alone.find(({ id }) => saveIn(id)) ?? alone[0];
  const card = (game: ListedGame, size: 'large' | 'medium' | 'small'): JSX.Element => (
    <GameCard
      key={game.id}
      id={game.id}
      name={game.name}
      size={size}
      tagline={tagline(game)}
      address={game.hasMap && !saveIn(game.id)?.hasOwnLevels ? `#/${game.id}` : `#/play/${game.id}`}
      best={bests[game.id]}
      stars={stars[GAMES.indexOf(game)]}
      isSaved={Boolean(saveIn(game.id))}
    >
      {game.hasMap && saveIn(game.id)?.hasOwnLevels && <a href={`#/${game.id}`}>{t('journey.map')}</a>}
    </GameCard>
  );
  return (
    <ul class="games">
      {card(first, 'large')}
      <DailyCard today={date} best={daily.find((result) => result.date === date)} save={saveIn('daily')} />
      {GAMES.filter((game) => game.isForSeveral).map((game) => card(game, 'medium'))}
      <PuzzleCard today={date} solved={puzzles.find((day) => day.date === date)} saves={saves} />
      {alone.filter((game) => game !== first).map((game) => card(game, 'small'))}
    </ul>
  );
}
