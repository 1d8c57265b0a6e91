import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../../engine/game';
import { Run } from '../../engine/run';
import type { Setup } from '../../engine/setup';
import { loadGame } from '../../games';
import { launchFromQuery, setupFor, usualLaunch } from '../../play/launch';
import { pilotReel } from '../../play/pilot-reel';
import { Screening } from '../../play/screening';
import { useLoaded } from '../common/use-loaded';
import { Panel } from '../field/Panel';
import { SpeedChoice, Viewer } from '../field/Viewer';
import { takeLaunch } from '../play/launch';
import type { ScreenProps } from '../router';

export const placesNotices = true;

function Watch({ game, setup, onRestart }: { game: Game; setup: Setup; onRestart(): void }): JSX.Element {
  const reel = useMemo(() => pilotReel(setup), [setup]);
  const show = useMemo(() => new Screening(new Run(game, setup), reel), [reel]);
  useEffect(() => reel.stop, [reel]);
  return (
    <Viewer show={show} title={`${game.name} on autopilot`} message="Autopilot" onRestart={onRestart}>
      <Panel title={game.name}>
        <p class="muted">The autopilot steers as you do, and sees only what you see.</p>
        <SpeedChoice show={show} />
      </Panel>
    </Viewer>
  );
}

export default function WatchScreen({ route }: ScreenProps): JSX.Element | null {
  const [wish] = useState(() => takeLaunch(route) ?? launchFromQuery(route.query));
  const [showings, setShowings] = useState(0);
  const opened = useLoaded(async () => {
    const game = await loadGame(route.path.join('/'));
    return { game, setup: await setupFor(game, wish ?? usualLaunch(game)) };
  }, [showings]);
  return opened ? <Watch {...opened} onRestart={() => setShowings(showings + 1)} /> : null;
}
