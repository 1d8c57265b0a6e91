import type { JSX } from 'preact';
import type { Game } from '../../../engine/game';
import { MOST_STARS } from '../../../engine/stars';
import { levelTitle } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { Icon } from '../../components/Icon';
import { StarCount, Stars } from '../../components/Stars';
import { starsAmong, useLevelBests } from '../../components/use-level-bests';
import { navigate } from '../../routes';

/** In place of tables, for a game that gives stars: the best run in each level that has been cleared. */
export function StarredLevels({ game }: { game: Game }): JSX.Element | null {
  const bests = useLevelBests(game.id);
  if (!bests) return null;
  return (
    <section class="card stack">
      <h2>{t('scores.bestRuns', { game: game.name })}</h2>
      <div class="row">
        <p class="empty-note">
          <StarCount count={starsAmong(bests)} most={(game.levels ?? 0) * MOST_STARS} />
        </p>
        <button type="button" class="button primary" onClick={() => navigate(`#/${game.id}`)}>
          {t('journey.map')}
        </button>
      </div>
      <ul class="score-list" hidden={bests.size === 0}>
        {[...bests.values()]
          .sort((a, b) => a.level - b.level)
          .map(({ level, stars, steps, assist, recording }) => {
            const title = levelTitle(game, { level, layouts: [] });
            const notes = [
              t('replay.steps', { steps }),
              recording?.hinted && t('journey.hinted'),
              assist && t('home.halfSpeed'),
            ];
            return (
              <li key={level}>
                <div class="breakable">
                  {title}
                  <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
                </div>
                <Stars count={stars} />
                <button
                  type="button"
                  class="button round"
                  aria-label={t('scores.watchRun', { title })}
                  onClick={() => navigate(`#/replay/best/${game.id}/${level}`)}
                >
                  <Icon name="play" />
                </button>
              </li>
            );
          })}
      </ul>
    </section>
  );
}
