import type { JSX } from 'preact';
import type { Game } from '../../../engine/game';
import { dateLocale, t } from '../../../i18n/translate';
import { listMatches, MATCH, type Match } from '../../../storage/matches';
import { Icon } from '../../components/Icon';
import { useStored } from '../../components/use-stored';
import { contestantsOf, winnersText } from '../../game-view/match/contestants';
import { Face } from '../../game-view/match/Face';
import { navigate } from '../../routes';

function MatchRow({ id, date, standings: { scores, winners }, recording }: Match): JSX.Element {
  const contestants = contestantsOf(scores.length, recording.people ?? []);
  const result = winners.length > 0 ? winnersText(winners, contestants) : t('play.finished');
  return (
    <li>
      <div class="breakable">
        <bdi>{result}</bdi>
        <span class="match-points">
          {contestants.map((contestant, seat) => (
            <span key={contestant.look}>
              <Face {...contestant} />
              <span class="unseen">{contestant.name}</span> {scores[seat]}
            </span>
          ))}
        </span>
        <small class="muted">
          {new Date(date).toLocaleString(dateLocale(), { dateStyle: 'medium', timeStyle: 'short' })}
        </small>
      </div>
      <button
        type="button"
        class="button round"
        aria-label={t('scores.watchRun', { title: result })}
        onClick={() => navigate(`#/replay/match/${id}`)}
      >
        <Icon name="play" />
      </button>
    </li>
  );
}

export function RecentMatches({ game }: { game: Game }): JSX.Element | null {
  const matches = useStored([MATCH.name], () => listMatches(game.id), [game]);
  if (!matches?.length) return null;
  return (
    <section class="card stack">
      <h2>{t('scores.recentMatches')}</h2>
      <ul class="score-list">
        {matches.map((match) => (
          <MatchRow key={match.id} {...match} />
        ))}
      </ul>
    </section>
  );
}
