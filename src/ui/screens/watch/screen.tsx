import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import { RecordedGame } from '../../../engine/recorded-game';
import type { Setup } from '../../../engine/setup';
import { loadGame } from '../../../games';
import { t } from '../../../i18n/translate';
import { setupFor, usualLaunch } from '../../../play/launch';
import { pilotCommands } from '../../../play/pilot-commands';
import { PlaybackLoop } from '../../../play/playback-loop';
import { useLoaded } from '../../components/use-loaded';
import { Panel } from '../../game-view/Panel';
import { SpeedChoice, Viewer } from '../../game-view/Viewer';
import { launchOf } from '../../launch-history';
import type { ScreenProps } from '../../routes';

export const placesNotices = true;

function Watch({ game, setup, onRestart }: { game: Game; setup: Setup; onRestart(): void }): JSX.Element {
  const source = useMemo(() => pilotCommands(setup), [setup]);
  const loop = useMemo(() => new PlaybackLoop(new RecordedGame(game, setup), source), [source]);
  useEffect(() => source.stop, [source]);
  return (
    <Viewer
      loop={loop}
      title={t('watch.title', { game: game.name })}
      message={t('watch.message')}
      onRestart={onRestart}
    >
      <Panel title={game.name}>
        <p class="muted">{t('watch.about')}</p>
        <SpeedChoice loop={loop} />
      </Panel>
    </Viewer>
  );
}

export default function WatchScreen({ route }: ScreenProps): JSX.Element | null {
  const [restarts, setRestarts] = useState(0);
  const opened = useLoaded(async () => {
    const game = await loadGame(route.path.join('/'));
    return { game, setup: await setupFor(game, launchOf(route)?.launch ?? usualLaunch(game)) };
  }, [restarts]);
  return opened ? <Watch {...opened} onRestart={() => setRestarts(restarts + 1)} /> : null;
}
