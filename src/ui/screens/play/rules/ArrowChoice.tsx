import type { JSX } from 'preact';
import type { RecordedGame } from '../../../../engine/recorded-game';
import { gameText } from '../../../../i18n/game-words';
import { t } from '../../../../i18n/translate';
import { updateGameSetting } from '../../../../storage/settings';
import { hasKeys } from '../control-hint';
import { controlsOf, hasRelativeArrows } from '../control-target';

export function offersArrowChoice(run: RecordedGame): boolean {
  return Boolean(controlsOf(run).relativeArrows) && hasKeys();
}

/** Says whose left and right the arrows are, and changes that. */
export function ArrowChoice({ run }: { run: RecordedGame }): JSX.Element {
  const isRelative = hasRelativeArrows(run);
  return (
    <div class="arrow-choice">
      <p class="hint">{isRelative ? gameText(run.game, 'ownArrows') : t('ready.screenArrows')}</p>
      <button
        type="button"
        class="button"
        onClick={(event) => {
          updateGameSetting('relativeArrows', run.game.id, !isRelative);
          if (event.detail > 0) event.currentTarget.blur();
        }}
      >
        {t(isRelative ? 'ready.useScreen' : 'ready.useRelative')}
      </button>
    </div>
  );
}
