import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Recording } from '../../engine/recording';
import { language, t } from '../../i18n/translate';
import { actionsOf } from '../../input/key-map';
import type { PlaybackLoop } from '../../play/playback-loop';
import type { Fit } from '../../render/fit';
import { settings } from '../../storage/settings';
import { ChoiceField } from '../components/form-controls';
import { Icon } from '../components/Icon';
import { Notices } from '../components/notices';
import { useInputContext } from '../components/use-input-context';
import { FieldView } from './FieldView';
import { GameFrame } from './GameFrame';
import { Hud } from './Hud';
import { contestantsIn } from './match/contestants';
import { MatchHud } from './match/MatchHud';
import { MatchOverlay } from './match/MatchOverlay';
import { useMatchView } from './match/match-view';
import { PAUSE, RESTART } from './Panel';
import { useOnScreen, useSounds, useWakeLock } from './use-loop';

const SPEEDS = [
  { value: 0.5, label: '½×' },
  { value: 1, label: '1×' },
  { value: 2, label: '2×' },
  { value: 4, label: '4×' },
  { value: 16, label: '16×' },
];

const TOGGLE_ICONS = { ended: RESTART, paused: { name: 'play' }, playing: PAUSE } as const;

export function SpeedChoice({ loop }: { loop: PlaybackLoop }): JSX.Element {
  void loop.update.value;
  return (
    <ChoiceField
      bare
      label={t('viewer.speed')}
      choices={SPEEDS}
      value={loop.speed}
      onChange={(value) => loop.setSpeed(value)}
    />
  );
}

interface ViewerProps {
  readonly loop: PlaybackLoop;
  readonly title: string;
  readonly message: string;
  readonly people?: Recording['people'];
  onRestart(): void;
  /** The panel beside the field. */
  readonly children: ComponentChildren;
}

/** A game to watch rather than play. */
export function Viewer({ loop, title, message, people, onRestart, children }: ViewerProps): JSX.Element {
  const [fit, setFit] = useState<Fit | null>(null);
  const status = loop.status.value;
  const ending = status === 'ended' && loop.run.world.ending;
  const toggle = (): void => (loop.ended ? onRestart() : loop.setPaused(!loop.paused));
  useSounds(loop, { vibrates: false });
  useOnScreen(loop, fit);
  useWakeLock(status === 'playing');
  useInputContext({
    key(code) {
      const [action] = actionsOf(code, settings.value.keys);
      if (action !== 'pause' && action !== 'forward') return false;
      toggle();
      return true;
    },
  });

  const { game } = loop.run;
  const match = useMatchView(
    loop,
    useMemo(() => contestantsIn(loop.run, people), [loop, language.value]),
  );
  const button = (
    <button type="button" class="button round" aria-label={t('viewer.toggle', { status })} onClick={toggle}>
      <Icon {...TOGGLE_ICONS[status]} />
    </button>
  );
  return (
    <GameFrame game={game} title={title}>
      {game.multiplayer ? (
        <MatchHud view={match} message={message}>
          {button}
        </MatchHud>
      ) : (
        <Hud loop={loop} message={ending ? t(ending) : message}>
          {button}
        </Hud>
      )}
      <Notices />
      <FieldView loop={loop} onFit={setFit} panel={children} isWatched>
        {game.multiplayer && fit && <MatchOverlay view={match} fit={fit} />}
      </FieldView>
    </GameFrame>
  );
}
