import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lastLevel } from '../../../../engine/parse-setup';
import { gameText, levelName } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { isBuiltInLevel } from '../../../../play/level-tally';
import { furthestLevel } from '../../../../storage/furthest-level';
import { LEVEL_BEST, levelBests } from '../../../../storage/level-bests';
import { Dialog } from '../../../components/Dialog';
import { Icon } from '../../../components/Icon';
import { useStored } from '../../../components/use-stored';
import type { PlayDialogProps } from '../dialog-props';
import { takesLoadedLevels } from '../loaded-levels';
import { SetupThumbnail } from './SetupThumbnail';
import './pickers.css';

const FLAG = 'M6 21V4M6 5h13l-3 4 3 4H6';

/** Every level to begin at, with the player's best in it and how far they have come. */
export function LevelPicker({ session, choose, onOpen, onClose }: PlayDialogProps): JSX.Element | null {
  const { game, setup, world } = session.run;
  const count = lastLevel(game, setup.layouts, setup.pack);
  const list = useRef<HTMLOListElement>(null);
  const progress = useStored([LEVEL_BEST.name], async () => ({
    bests: await levelBests(game.id),
    furthest: game.levels && !setup.pack ? await furthestLevel(game.id, count) : 1,
  }));
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    current?.focus({ preventScroll: true });
    if (world.level > 1) current?.scrollIntoView({ block: 'center' });
  }, [!progress]);
  if (!progress) return null;
  const { bests, furthest } = progress;

  const pick = async (level: number): Promise<void> => {
    if (await choose({ ...session.launch, options: setup.options, level })) onClose();
  };
  const card = (level: number): JSX.Element => {
    const best = isBuiltInLevel(game, setup, level) ? bests.get(level) : undefined;
    return (
      <li key={level}>
        <button
          type="button"
          class="button picture-tile"
          aria-current={level === world.level}
          onClick={() => pick(level)}
        >
          <SetupThumbnail game={game} setup={{ ...setup, level }} />
          <span class="unseen">{gameText(game, 'levelNumber', { level })}</span>
          <span class="level-number" aria-hidden="true">
            {t('picker.number', { level })}
          </span>{' '}
          <bdi>{levelName(game, setup, level)}</bdi>{' '}
          {best && (
            <small>
              <Icon name="trophy" />
              <span>{t('picker.best', { score: best.score, steps: best.steps, assist: best.assist })}</span>
            </small>
          )}{' '}
          {level === furthest && level > 1 && (
            <small class="chip gold">
              <Icon path={FLAG} />
              {t('picker.furthest')}
            </small>
          )}
        </button>
      </li>
    );
  };
  const canLoad = takesLoadedLevels(session);
  const footer = (canLoad || furthest > 1) && (
    <>
      {canLoad && (
        <button type="button" class="button" onClick={() => onOpen('levels')}>
          {t('picker.ownLevels')}
        </button>
      )}
      {furthest > 1 && (
        <button type="button" class="button primary" onClick={() => pick(furthest)}>
          <Icon path={FLAG} />
          <span class="unseen">{t('picker.furthest')}</span>{' '}
          {gameText(game, 'levelNumber', { level: furthest })}
        </button>
      )}
    </>
  );
  return (
    <Dialog title={gameText(game, 'levels')} footer={footer} onClose={onClose}>
      {(game.levels || setup.pack) && <p class="muted picker-note">{t('picker.lateStart')}</p>}
      <ol
        ref={list}
        class="picture-tiles levels"
        style={{ '--shape': Math.max(1, world.field.width / world.field.height) }}
      >
        {Array.from({ length: count }, (_, index) => card(index + 1))}
      </ol>
    </Dialog>
  );
}
