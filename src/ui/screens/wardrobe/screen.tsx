import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GARMENT_KINDS, type GarmentKind } from '../../../engine/garment';
import { findGame } from '../../../games';
import { GARMENTS, garmentsOf, type ListedGarment } from '../../../games/garments';
import { named } from '../../../i18n/game-words';
import { t } from '../../../i18n/translate';
import { settings, updateSettings } from '../../../storage/settings';
import { Icon } from '../../components/Icon';
import { IfDownloaded } from '../../components/IfDownloaded';
import { Page } from '../../components/Page';
import { useStored } from '../../components/use-stored';
import { NeedsConnection } from '../../NeedsConnection';
import { EARNING_KINDS, loadEarnings } from './earnings';
import { GarmentPicture, garmentName } from './GarmentPicture';
import { OutfitPreview } from './OutfitPreview';
import { type Earnings, isEarned } from './prices';
import './wardrobe.css';

const LOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3';
const TICK = 'M5.5 12.5l4.5 4.5 8.5-9';

function priceText({ game: gameId, medal, stars, streak }: ListedGarment): string {
  if (stars) return t('wardrobe.forStars', { count: stars });
  if (streak) return t('wardrobe.forStreak', { count: streak });
  if (!gameId || !medal) return t('wardrobe.free');
  const game = findGame(gameId);
  return t('wardrobe.forMedal', { game: game.name, task: named(game, 'medal', medal).description });
}

interface CardProps {
  readonly kind: GarmentKind;
  /** Left out for the game's own. */
  readonly garment?: ListedGarment;
  readonly earnings: Earnings;
  readonly isTried: boolean;
  onTry(garment: ListedGarment | null): void;
}

function GarmentCard({ kind, garment, earnings, isTried, onTry }: CardProps): JSX.Element {
  const { outfit } = settings.value;
  const id = garment?.id;
  const isWorn = garmentsOf(outfit)[kind]?.id === id;
  const isLocked = garment !== undefined && !isWorn && !isEarned(garment, earnings);
  const goal = garment?.stars ?? garment?.streak;
  const choose = (): void => {
    onTry(isLocked && !isTried ? garment : null);
    if (!isLocked) updateSettings({ outfit: { ...outfit, [kind]: id } });
  };
  return (
    <button
      type="button"
      class={['garment', isLocked && 'locked', isTried && 'tried'].filter(Boolean).join(' ')}
      aria-pressed={isWorn}
      onClick={choose}
    >
      <GarmentPicture kind={kind} id={id} />
      {(isWorn || isLocked) && <Icon path={isWorn ? TICK : LOCK} />}
      <b>{garmentName({ kind, id })}</b>
      {isLocked && <span class="unseen">{t('wardrobe.locked')}</span>}
      {garment && <small>{priceText(garment)}</small>}
      {isLocked && goal && (
        <small class="chip">
          {t('wardrobe.progress', { count: garment.stars ? earnings.stars : earnings.streak, goal })}
        </small>
      )}
    </button>
  );
}

export default function WardrobeScreen(): JSX.Element {
  const earnings = useStored(EARNING_KINDS, loadEarnings);
  const [kind, setKind] = useState<GarmentKind>(GARMENT_KINDS[0]);
  // Whatever is still locked can be tried on here, and is not kept.
  const [tried, setTried] = useState<ListedGarment | null>(null);
  const { outfit, theme, colours } = settings.value;
  const count = earnings ? GARMENTS.filter((garment) => isEarned(garment, earnings)).length : 0;
  const show = (next: GarmentKind): void => {
    setKind(next);
    scrollTo(0, 0);
  };
  return (
    <Page
      title={t('wardrobe.title')}
      actions={
        earnings && <span class="chip gold">{t('wardrobe.progress', { count, goal: GARMENTS.length })}</span>
      }
    >
      <div class="wardrobe">
        <div class="wardrobe-mirror">
          <IfDownloaded fallback={<NeedsConnection />}>
            <OutfitPreview outfit={tried ? { ...outfit, [tried.kind]: tried.id } : outfit} />
          </IfDownloaded>
          <p role="status">{tried && t('wardrobe.trying', { name: garmentName(tried) })}</p>
          <div class="wardrobe-kinds">
            {GARMENT_KINDS.map((each) => (
              <button
                key={each}
                type="button"
                class="button"
                aria-pressed={each === kind}
                onClick={() => show(each)}
              >
                {t(`wardrobe.kind.${each}`)}
              </button>
            ))}
          </div>
        </div>
        <section class="stack" aria-label={t(`wardrobe.kind.${kind}`)}>
          {(theme === 'retro' || theme === 'text') && <p class="muted">{t('wardrobe.plainTheme')}</p>}
          {kind === 'pattern' && (colours.body || colours.head) && (
            <p class="muted">{t('wardrobe.ownColours')}</p>
          )}
          <div class="garments">
            {earnings &&
              [undefined, ...GARMENTS.filter((garment) => garment.kind === kind)].map((garment) => (
                <GarmentCard
                  key={`${kind} ${garment?.id}`}
                  kind={kind}
                  garment={garment}
                  earnings={earnings}
                  isTried={garment === tried}
                  onTry={setTried}
                />
              ))}
          </div>
        </section>
      </div>
    </Page>
  );
}
