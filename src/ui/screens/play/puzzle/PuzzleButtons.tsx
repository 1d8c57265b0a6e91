import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { STRAIGHT_DIRECTIONS } from '../../../../engine/direction';
import { t } from '../../../../i18n/translate';
import type { SteeringAction } from '../../../../input/actions';
import { keyName } from '../../../../input/key-names';
import { hasTouch } from '../../../../platform/device';
import type { PlaySession } from '../../../../play/play-session';
import { settings } from '../../../../storage/settings';
import { Icon } from '../../../components/Icon';
import { useHoldToRepeat } from '../../../components/use-hold-to-repeat';
import { RESTART } from '../../../game-view/Panel';
import { RulesDialog } from '../rules/RulesDialog';
import { showsButtons, ThumbButton } from '../TouchButtons';
import { type PuzzleAction, puzzleKeys } from './puzzle-controls';

const ICONS = {
  restart: RESTART.path,
  hint: 'M9.5 17.5h5M10.5 21h3M9.5 14.5C9 12.5 6.5 12 6.5 8.5a5.5 5.5 0 0111 0c0 3.5-2.5 4-3 6z',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
} as const;

interface PuzzleButtonsProps {
  readonly session: PlaySession;
  onSteer(action: SteeringAction): void;
  onAct(action: PuzzleAction): void;
}

/** A puzzle is read from above, so it has the four-way pad in place of the turn buttons. */
export function PuzzleButtons({ session, onSteer, onAct }: PuzzleButtonsProps): JSX.Element {
  const chosen = settings.value;
  const hasPad = showsButtons(chosen) && chosen.touchControls !== 'swipe';
  const mode = session.loop.mode.value;
  const undo = useHoldToRepeat(() => onAct('undo'));
  const [showsRules, setShowsRules] = useState(false);
  const tools = (['restart', 'hint', 'undo'] as const).map((action) => (
    <button
      key={action}
      type="button"
      class={`button tool ${action}-tool`}
      disabled={mode === 'paused' || mode === 'finished'}
      aria-label={t(`journey.tool.${action}`)}
      data-no-swipe
      // It takes no focus, so Space and Enter go on stepping the snake.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onAct(action)}
      {...(action === 'undo' && undo)}
    >
      <Icon path={ICONS[action]} />
      <span>{t(`journey.tool.${action}`)}</span>
      {!hasTouch() && <kbd>{keyName(puzzleKeys().find((key) => key[1] === action)?.[0] ?? '')}</kbd>}
    </button>
  ));
  const sides = [
    <div key="tools" class="puzzle-tools">
      <button
        type="button"
        class="button tool"
        data-no-swipe
        onClick={(event) => {
          if (event.detail > 0) event.currentTarget.blur();
          setShowsRules(true);
        }}
      >
        <Icon name="info" />
        <span>{t('journey.tool.rules')}</span>
      </button>
      {tools}
    </div>,
    hasPad && (
      <div key="pad" class="pad">
        {STRAIGHT_DIRECTIONS.map((way) => (
          <ThumbButton key={way} action={way} onPress={onSteer} />
        ))}
      </div>
    ),
  ];
  if (chosen.buttonSide === 'left') sides.reverse();
  return (
    <div class={`thumbs one-handed puzzle-thumbs ${chosen.buttonSize}`}>
      <div class="thumb at-left">{sides[0]}</div>
      <div class="thumb at-right">{sides[1]}</div>
      {showsRules && <RulesDialog session={session} onClose={() => setShowsRules(false)} />}
    </div>
  );
}
