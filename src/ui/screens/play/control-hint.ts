import { gameText } from '../../../i18n/game-words';
import { joinSentences } from '../../../i18n/languages';
import { t } from '../../../i18n/translate';
import type { Action } from '../../../input/actions';
import { keyMapOf } from '../../../input/key-map';
import { keyName } from '../../../input/key-names';
import { hasTouch } from '../../../platform/device';
import type { LiveLoop } from '../../../play/live-loop';
import type { Settings } from '../../../storage/settings';
import { controlsOf, hasRelativeArrows } from './control-target';

/** A touch screen with no mouse beside it is taken to have no keyboard either. */
export function hasKeys(): boolean {
  return !hasTouch() || matchMedia('(any-pointer: fine)').matches;
}

function keyHint(loop: LiveLoop, changed: Settings['keys']): string {
  const { diagonals, jump } = controlsOf(loop.run);
  const keys = keyMapOf(changed);
  const key = (action: Action): string =>
    keys[action].length > 0 ? keyName(keys[action][0]) : t('hint.noKey');
  const arrows: Action[] = ['up', 'left', 'down', 'right'];
  return joinSentences([
    hasRelativeArrows(loop.run)
      ? gameText(loop.run.game, 'ownArrows')
      : arrows.some((action) => action in changed)
        ? t('hint.ownKeys', { keys: arrows.map(key).join(' ') })
        : t('hint.arrows', { letters: ['KeyW', 'KeyA', 'KeyS', 'KeyD'].map(keyName).join('') }),
    diagonals && t('hint.chord'),
    loop.isTurnBased && t('hint.stepByPress', { key: key('forward') }),
    jump && t('hint.jump', { key: key('jump') }),
    t('hint.pause', { key: key('pause') }),
  ]);
}

/** How to play on this device, with the player's own keys. */
export function controlHint(loop: LiveLoop, { touchControls, keys }: Settings): string {
  if ('gamepad' in document.documentElement.dataset) return t('hint.gamepad');
  if (!hasTouch()) return keyHint(loop, keys);
  return joinSentences([
    loop.run.canUndo ? t('journey.puzzle') : t('hint.touch', { touchControls }),
    controlsOf(loop.run).diagonals && t('hint.slant'),
    hasKeys() && keyHint(loop, keys),
  ]);
}
