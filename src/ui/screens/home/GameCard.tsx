import type { ComponentChildren, JSX } from 'preact';
import { findGame, GAMES } from '../../../games';
import { dateLocale, locale, t } from '../../../i18n/translate';
import { dailyGame } from '../../../play/daily';
import type { Best, SaveSummary } from '../../../storage/overview';
import { Icon } from '../../components/Icon';
import { cardPicture } from '../../components/pictures';
import { playFromHome } from '../../first-play';
import { navigate } from '../../routes';

interface GameCardProps {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  readonly address: string;
  readonly size: 'large' | 'medium' | 'small' | 'strip';
  readonly best?: Best;
  readonly stars?: number;
  readonly isSaved: boolean;
  readonly children?: ComponentChildren;
}

/** An icon and a number, which a screen reader gets in words. */
function Figure({
  icon,
  value,
  text,
}: {
  icon: 'trophy' | 'star';
  value: number;
  text: string;
}): JSX.Element {
  return (
    <span class="chip gold">
      <Icon name={icon} />
      <span aria-hidden="true" data-figure={value.toLocaleString(locale())} />
      <span class="unseen">{text}</span>
    </span>
  );
}

export function GameCard(card: GameCardProps): JSX.Element {
  const { id, name, best, stars = 0, isSaved } = card;
  const verb = isSaved ? 'continue' : 'play';
  const score = best?.score ?? 0;
  return (
    <li class={`game-card ${card.size}`}>
      <img src={cardPicture(id)} alt="" width={320} height={200} />
      <h2>{name}</h2>
      <p class="muted">{card.tagline}</p>
      <div class="best">
        {score > 0 && (
          <Figure
            icon="trophy"
            value={score}
            text={t(id === 'daily' ? 'home.bestToday' : 'home.best', { score })}
          />
        )}
        {score > 0 && best?.assist && <span class="chip">{t('home.halfSpeed')}</span>}
        {stars > 0 && <Figure icon="star" value={stars} text={t('home.stars', { stars })} />}
      </div>
      <button
        type="button"
        class={`button primary ${verb}`}
        aria-label={t(`home.${verb}Game`, { name })}
        onClick={() => playFromHome(() => navigate(card.address))}
      >
        <Icon name="play" />
        {(isSaved || card.size === 'large') && t(`home.${verb}`)}
      </button>
      {card.children}
    </li>
  );
}

/** It names the game that its button opens, which may be an earlier day's. */
export function DailyCard({
  today,
  best,
  save,
}: {
  today: string;
  best?: Best;
  save?: SaveSummary;
}): JSX.Element {
  const card = { id: 'daily', name: t('home.daily'), size: 'medium', isSaved: Boolean(save) } as const;
  const game = findGame(dailyGame(today).game).name;
  const earlier = save?.daily !== today && GAMES.find(({ id }) => id === save?.game);
  if (!earlier)
    return <GameCard {...card} tagline={t('home.dailyToday', { game })} address="#/daily" best={best} />;
  const date = new Date(`${save?.daily}T12:00`).toLocaleDateString(dateLocale(), {
    day: 'numeric',
    month: 'long',
  });
  return (
    <GameCard
      {...card}
      tagline={t('home.dailyUnfinished', { game: earlier.name, date })}
      address="#/today/saved"
    >
      <a href="#/daily">{t('home.dailyLink')}</a>
    </GameCard>
  );
}
