import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findGame, GAMES, loadGame } from '../../../games';
import { t } from '../../../i18n/translate';
import { lifetimeOf, listMedals } from '../../../storage/progress';
import { listScores, type Score } from '../../../storage/scores';
import { Page } from '../../components/Page';
import { cardPicture } from '../../components/pictures';
import { useStored } from '../../components/use-stored';
import { navigate, rewriteAddress, type ScreenProps } from '../../routes';
import { LifetimeCard } from './LifetimeCard';
import { Medals } from './Medals';
import { OpenReplay } from './OpenReplay';
import { RecentMatches } from './RecentMatches';
import { ScoreTables } from './ScoreTables';
import { StarredLevels } from './StarredLevels';
import './scores.css';

function newest(scores: readonly Score[]): Score | undefined {
  return scores.reduce<Score | undefined>(
    (last, score) => (last && last.date >= score.date ? last : score),
    undefined,
  );
}

/** `#/scores` opens at the game that was scored last; `#/scores/<game>` at that one. */
export default function ScoresScreen({ route }: ScreenProps): JSX.Element {
  const [picked, setPicked] = useState(() => route.path[0] && findGame(route.path[0]).id);
  const loaded = useStored(['score', 'medal', 'finished'], async () => {
    const all = (await listScores()).filter((score) => GAMES.some(({ id }) => id === score.game));
    const id = picked || (newest(all)?.game ?? GAMES[0].id);
    const [game, lifetime, medals] = await Promise.all([loadGame(id), lifetimeOf(id), listMedals()]);
    return {
      game,
      lifetime,
      scores: all.filter((score) => score.game === id),
      medals: medals.filter((medal) => medal.game === id),
    };
  }, [picked]);
  if (!loaded) return <Page title={t('home.scores')}>{null}</Page>;

  const { game, scores, lifetime, medals } = loaded;
  const marked = scores.find(({ id }) => id === route.query.get('score'));
  const pick = (id: string): void => {
    setPicked(id);
    rewriteAddress(`#/scores/${id}`);
  };
  return (
    <Page title={t('home.scores')}>
      <nav class="game-tabs" aria-label={t('scores.games')}>
        {GAMES.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            class="button"
            aria-pressed={id === game.id}
            onClick={() => pick(id)}
          >
            <img src={cardPicture(id)} alt="" width={320} height={200} />
            {name}
          </button>
        ))}
      </nav>
      {game.multiplayer && <RecentMatches game={game} />}
      {game.stars ? (
        <StarredLevels game={game} />
      ) : (
        <section class="card stack">
          <h2>{t('scores.topTen', { game: game.name })}</h2>
          {scores.length > 0 ? (
            <ScoreTables
              key={game.id}
              game={game}
              scores={scores}
              openAt={(marked ?? newest(scores))?.table.key}
              markedId={marked?.id}
            />
          ) : (
            <div class="row">
              <p class="muted empty-note">{t('scores.none')}</p>
              <button type="button" class="button primary" onClick={() => navigate(`#/play/${game.id}`)}>
                {t('home.play')}
              </button>
            </div>
          )}
        </section>
      )}
      <Medals game={game} won={medals} />
      {lifetime.games > 0 && <LifetimeCard lifetime={lifetime} />}
      <OpenReplay />
    </Page>
  );
}
