import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import type { Action } from '../../../../input/actions';
import { keyMapOf } from '../../../../input/key-map';
import { keyName } from '../../../../input/key-names';
import type { LiveLoop } from '../../../../play/live-loop';
import { settings } from '../../../../storage/settings';
import { controlsOf, hasRelativeArrows } from '../control-target';

type Row = readonly [label: string, actions: readonly Action[]];

function rowsOf({ run, isTurnBased }: LiveLoop): Row[] {
  const { diagonals, jump } = controlsOf(run);
  const rows: Row[] = hasRelativeArrows(run)
    ? [
        [t('button.turn-left'), ['left']],
        [t('button.turn-right'), ['right']],
      ]
    : [[t('margin.steer'), ['left', 'up', 'down', 'right']]];
  if (diagonals) rows.push([t('margin.diagonals'), ['up-left', 'up-right', 'down-left', 'down-right']]);
  if (isTurnBased) rows.push([t('button.forward'), ['forward']]);
  if (jump) rows.push([t('button.jump'), ['jump']]);
  return [...rows, [t('play.pause'), ['pause']], [t('play.mute'), ['mute']]];
}

/** The player's own keys for this game. */
export function KeyList({ loop }: { loop: LiveLoop }): JSX.Element {
  const keys = keyMapOf(settings.value.keys);
  return (
    <div class="margin-card">
      <h2>{t('keys.title')}</h2>
      <dl class="key-list">
        {rowsOf(loop).map(([label, actions]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="key-hint">
              {actions.map((action) => (
                <kbd key={action}>{keys[action].length > 0 ? keyName(keys[action][0]) : t('hint.noKey')}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
