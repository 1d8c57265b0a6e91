import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DIRECTIONS, STRAIGHT_DIRECTIONS, VECTORS } from '../../../engine/direction';
import { t } from '../../../i18n/translate';
import { isDirection, type SteeringAction } from '../../../input/actions';
import { hasTouch } from '../../../platform/device';
import type { PlaySession } from '../../../play/play-session';
import type { Settings } from '../../../storage/settings';
import { Icon } from '../../components/Icon';
import { controlSettings, controlsOf } from './control-target';
import './touch-buttons.css';

const ARROW = 'M12 19V5M6 11l6-6 6 6';
const ICONS: Partial<Record<SteeringAction, string>> = {
  'turn-left': 'M18 20v-5a6 6 0 00-6-6H5M9.5 4.5L5 9l4.5 4.5',
  'turn-right': 'M6 20v-5a6 6 0 016-6h7M14.5 4.5L19 9l-4.5 4.5',
  forward: 'M6 6l6 6-6 6M13 6l6 6-6 6',
  jump: 'M3.5 17C5 5 17 4 19.5 15M15.5 13l4.3 3.5 2-5M11.5 17.5v.1',
};

interface ButtonProps {
  readonly action: SteeringAction;
  /** Whose it is, in a game for several. */
  readonly seat?: number;
  onPress(action: SteeringAction): void;
}

export function ThumbButton({ action, seat, onPress }: ButtonProps): JSX.Element {
  const [lit, setLit] = useState(false);
  const dim = (): void => setLit(false);
  return (
    <button
      type="button"
      class={`button thumb-button ${action}${lit ? ' lit' : ''}`}
      style={
        isDirection(action) ? { gridArea: action, '--turn': `${VECTORS[action].eighths * 45}deg` } : undefined
      }
      aria-label={t(`button.${action}`)}
      data-action={action}
      data-seat={seat}
      data-no-swipe
      onPointerDown={(event) => {
        event.preventDefault();
        setLit(true);
        onPress(action);
      }}
      onPointerUp={dim}
      onPointerLeave={dim}
      onPointerCancel={dim}
      // A keyboard or a screen reader clicks without pressing first.
      onClick={(event) => event.detail === 0 && onPress(action)}
    >
      <Icon path={ICONS[action] ?? ARROW} />
    </button>
  );
}

export function showsButtons({ showButtons }: Settings): boolean {
  return showButtons === 'always' || hasTouch();
}

/** The on-screen buttons. They act on press, and each takes its own finger. */
export function TouchButtons({
  session,
  seat,
  onPress,
}: { session: PlaySession } & Omit<ButtonProps, 'action'>): JSX.Element | null {
  const { loop } = session;
  const chosen = controlSettings(session);
  const { touchControls, buttonSide, buttonSize } = chosen;
  if (!showsButtons(chosen)) return null;
  const { diagonals, jump } = controlsOf(loop.run);
  const buttons = (actions: readonly SteeringAction[]): JSX.Element[] =>
    actions.map((action) => <ThumbButton key={action} action={action} seat={seat} onPress={onPress} />);
  const extras = buttons([
    ...(loop.isTurnBased ? (['forward'] as const) : []),
    ...(jump ? (['jump'] as const) : []),
  ]);

  let sides: JSX.Element[][];
  if (touchControls === 'swipe') sides = [[], extras];
  else if (touchControls === 'turn' && buttonSide === 'both') {
    sides = [
      [...buttons(['turn-left']), ...extras.slice(1)],
      [...extras.slice(0, 1), ...buttons(['turn-right'])],
    ];
  } else {
    const pad = (
      <div key="pad" class={diagonals ? 'pad eight' : 'pad'}>
        {buttons(diagonals ? DIRECTIONS : STRAIGHT_DIRECTIONS)}
      </div>
    );
    sides = [extras, touchControls === 'pad' ? [pad] : buttons(['turn-left', 'turn-right'])];
  }
  if (buttonSide === 'left') sides.reverse();

  return (
    <div
      class={`thumbs ${buttonSize} ${touchControls === 'turn' && buttonSide === 'both' ? 'two-handed' : 'one-handed'}`}
    >
      <div class="thumb at-left">{sides[0]}</div>
      <div class="thumb at-right">{sides[1]}</div>
    </div>
  );
}
