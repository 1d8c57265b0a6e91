import type { JSX } from 'preact';
import { builtInGardens } from '../../../../games/journey/gardens';
import { info } from '../../../../games/journey/info';
import { t } from '../../../../i18n/translate';
import type { LevelBest } from '../../../../storage/level-bests';
import { Dialog } from '../../../components/Dialog';
import { Icon } from '../../../components/Icon';
import { Stars } from '../../../components/Stars';
import { StarTargets } from '../../../components/StarTargets';
import { GardenPicture } from '../../../game-view/thumbnail/GardenPicture';
import { navigate } from '../../../routes';
import { gardenTitle } from '../progress';

interface GardenDialogProps {
  readonly garden: number;
  readonly best?: LevelBest;
  readonly isSaved: boolean;
  onPlay(): void;
  onClose(): void;
}

export function GardenDialog({ garden, best, isSaved, onPlay, onClose }: GardenDialogProps): JSX.Element {
  const level = builtInGardens()[garden - 1];
  const footer = (
    <>
      {best && (
        <button type="button" class="button" onClick={() => navigate(`#/replay/best/${info.id}/${garden}`)}>
          {t('journey.map.watch')}
        </button>
      )}
      <button type="button" class="button primary" autofocus onClick={onPlay}>
        <Icon name="play" />
        {t(isSaved ? 'play.continue' : 'home.play')}
      </button>
    </>
  );
  return (
    <Dialog title={gardenTitle(garden)} footer={footer} onClose={onClose}>
      <div class="garden-card">
        <div class="garden-picture">
          <GardenPicture garden={garden} />
        </div>
        <div class="stack">
          <Stars count={best?.stars ?? 0} />
          {best && <strong>{t('journey.best', { steps: best.steps })}</strong>}
          {best?.recording?.hinted && <span class="chip">{t('journey.hinted')}</span>}
          {best?.recording?.hinted && <p class="muted">{t('journey.cleared.hinted')}</p>}
          {best?.assist && <span class="chip">{t('game.table.halfSpeed')}</span>}
          <p class="muted">{t(level.puzzle ? 'journey.puzzle' : 'journey.goal')}</p>
          <StarTargets par={level.par} isPuzzle={Boolean(level.puzzle)} />
        </div>
      </div>
    </Dialog>
  );
}
