import type { JSX } from 'preact';
import { GAMES, type ListedGame } from '../../../games';
import { tagline } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { totalStars } from '../../../storage/level-bests';
import {
  bestScores,
  listDailyResults,
  listDaysPlayed,
  listSaves,
  type SaveSummary,
} from '../../../storage/overview';
import { listPuzzleDays, PUZZLE_DAY } from '../../../storage/puzzle-days';
import { Icon } from '../../components/Icon';
import { useStored } from '../../components/use-stored';
import { useToday } from '../../components/use-today';
import { GameCard, type GameCardProps } from './GameCard';
import { DailyCard, PuzzleCard } from './TodayCards';

const SIGNAL = 'M2.5 9.5a14 14 0 0119 0M6 13.3a9 9 0 0112 0M9.4 16.8a4 4 0 015.2 0M12 20v.1';
const JIGSAW = 'M5 8h3.7a2.7 2.7 0 114.1 0h3.7v3.7a2.7 2.7 0 110 4.1v3.7H5v-3.7a2.5 2.5 0 100-4.1z';

/** Another way in than the card's own. */
function SecondWay({ game, save }: { game: ListedGame; save?: SaveSummary }): JSX.Element | null {
  if (game.isForSeveral)
    return (
      <a href="#/room">
        <Icon path={SIGNAL} />
        {t('home.room')}
      </a>
    );
  if (!game.hasMap) return null;
  if (save?.hasOwnLevels) return <a href={`#/${game.id}`}>{t('journey.map')}</a>;
  return (
    <a href={`#/${game.id}/puzzles`}>
      <Icon path={JIGSAW} />
      {t('journey.path.puzzles')}
    </a>
  );
}

/** A game worth continuing, or else the first; those with a map or for several; today's; and the rest. */
export function GameList(): JSX.Element | null {
  const today = useToday();
  const stored = useStored(
    ['save', 'best', 'daily', 'level-best', PUZZLE_DAY.name],
    () =>
      Promise.all([
        listSaves(),
        bestScores(),
        listDailyResults(today.date),
        listDaysPlayed(),
        Promise.all(GAMES.map(({ id, hasMap }) => (hasMap ? totalStars(id) : 0))),
        listPuzzleDays(),
      ]),
    [today.date],
  );
  // The order depends on what is saved, and no card may move under a finger.
  if (!stored) return null;
  const [saves, bests, results, days, stars, puzzles] = stored;
  const saveIn = (slot: string): SaveSummary | undefined => saves.find((save) => save.slot === slot);
  const featured = [...GAMES.filter((game) => game.hasMap), ...GAMES.filter((game) => game.isForSeveral)];
  const others = GAMES.filter((game) => !featured.includes(game));
  const first = others.find(({ id }) => saveIn(id)?.score) ?? others[0];
  const card = (game: ListedGame, size: GameCardProps['size']): JSX.Element => (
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
      <SecondWay game={game} save={saveIn(game.id)} />
    </GameCard>
  );
  return (
    <ul class="games">
      {card(first, 'large')}
      {featured.map((game) => card(game, 'medium'))}
      <DailyCard
        today={today}
        days={days}
        best={results.find(({ date }) => date === today.date)}
        save={saveIn('daily')}
      />
      <PuzzleCard today={today} days={puzzles} saves={saves} />
      {others.filter((game) => game !== first).map((game) => card(game, 'small'))}
      <GameCard
        id="gentle"
        name={t('home.gentle')}
        size="small"
        tagline={t('home.tagline.gentle')}
        address="#/gentle"
        isSaved={Boolean(saveIn('gentle'))}
        skipsLesson
      />
    </ul>
  );
}
