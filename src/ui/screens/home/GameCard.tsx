import type { ComponentChildren, JSX } from 'preact';
import { locale, t } from '../../../i18n/translate';
import type { Best } from '../../../storage/overview';
import { Icon } from '../../components/Icon';
import { cardPicture } from '../../components/pictures';
import { playFromHome } from '../../first-play';
import { navigate } from '../../routes';
import './game-card.css';

const FLAME =
  'M12 3c1 4.5 6.5 6.5 6.5 11.5a6.5 6.5 0 01-13 0c0-2 1-3.7 2.3-4.7q.4 2 1.7 2.5C9 8.5 10 5.5 12 3z';
const TICK = 'M4.5 12.5l5 5 10-11';

export interface GameCardProps {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  readonly address: string;
  /** The one large card has the screen's main button. On the others the whole card is the button. */
  readonly size: 'large' | 'medium' | 'today' | 'small';
  readonly best?: Best;
  readonly stars?: number;
  /** Days in a row. */
  readonly streak?: number;
  readonly isSaved: boolean;
  /** It has been played today. */
  readonly isDone?: boolean;
  /** It is not steered as the lesson teaches. */
  readonly skipsLesson?: boolean;
  /** A link at its foot, to another way in. */
  readonly children?: ComponentChildren;
}

/** An icon and a number, which a screen reader gets in words. */
function Figure({
  icon,
  value,
  text,
}: {
  icon: Parameters<typeof Icon>[0];
  value: number;
  text: string;
}): JSX.Element {
  return (
    <span class={'path' in icon ? 'chip gold streak' : 'chip gold'} title={text}>
      <Icon {...icon} />
      <span aria-hidden="true" data-figure={value.toLocaleString(locale())} />
      <span class="unseen">{text}</span>
    </span>
  );
}

export function GameCard(card: GameCardProps): JSX.Element {
  const { id, name, size, best, stars = 0, streak = 0, isSaved } = card;
  const verb = isSaved ? 'continue' : 'play';
  const score = best?.score ?? 0;
  const isLarge = size === 'large';
  const open = (): void => navigate(card.address);
  return (
    <li class={`game-card ${size}`}>
      <div class="card-face">
        <img src={cardPicture(id)} alt="" width={320} height={200} />
        <h2>{name}</h2>
        <p class={card.isDone ? 'done' : 'muted'}>
          {card.isDone && <Icon path={TICK} />}
          {card.tagline}
        </p>
        <div class="best">
          {streak > 0 && (
            <Figure icon={{ path: FLAME }} value={streak} text={t('home.streak', { days: streak })} />
          )}
          {score > 0 && (
            <Figure
              icon={{ name: 'trophy' }}
              value={score}
              text={t(id === 'daily' ? 'home.bestToday' : 'home.best', { score })}
            />
          )}
          {score > 0 && best?.assist && <span class="chip">{t('home.halfSpeed')}</span>}
          {stars > 0 && <Figure icon={{ name: 'star' }} value={stars} text={t('home.stars', { stars })} />}
        </div>
        {isSaved && !isLarge && (
          <span class="saved-mark">
            <Icon name="play" />
          </span>
        )}
        <button
          type="button"
          class={isLarge ? 'button primary' : 'whole-card'}
          aria-label={t(`home.${verb}Game`, { name })}
          onClick={() => (card.skipsLesson ? open() : playFromHome(open))}
        >
          {isLarge && <Icon name="play" />}
          {isLarge && t(`home.${verb}`)}
        </button>
      </div>
      {card.children}
    </li>
  );
}
