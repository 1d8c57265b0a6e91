import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import { t } from '../../../i18n/translate';
import { dayOf } from '../../../play/daily';
import type { Launch } from '../../../play/launch';
import { traitsOf } from '../../../play/launch-kinds';
import { SaveSlot } from '../../../play/save-slot';
import { Page } from '../../components/Page';
import { useToday } from '../../components/use-today';
import { Working } from '../../components/Working';
import { fail } from '../../ErrorScreen';
import { keepLaunch, type LaunchRequest } from '../../launch-history';
import { navigate } from '../../routes';
import { LiveScreen } from './LiveScreen';
import { mayReplace } from './may-replace';
import type { Begin } from './parts';

interface PlayProps extends LaunchRequest {
  readonly game: Game;
}

export function Play({ game, launch, isNew, endedMatch }: PlayProps): JSX.Element | null {
  const slot = useMemo(() => new SaveSlot(game, launch, mayReplace), []);
  const session = slot.session.value;
  const { address } = traitsOf(game, launch);

  useLayoutEffect(() => {
    slot.open(isNew, endedMatch).catch(fail);
    return () => slot.close();
  }, []);

  // A link stays in the address bar only while it still describes what is on screen.
  useLayoutEffect(() => {
    if (!session) return;
    const { loop, run } = session;
    const keep = (at: string): void => {
      const hasPodium = run.game.multiplayer && loop.mode.peek() === 'finished';
      keepLaunch(at, {
        launch: session.launch,
        isNew: false,
        endedMatch: hasPodium ? session.id : undefined,
      });
    };
    keep(session.launch === launch ? location.hash : address);
    return loop.subscribe(({ type }) => {
      if ((type === 'step' && run.world.step === 1) || loop.mode.peek() === 'finished') keep(address);
    });
  }, [session]);

  const isOld = (other: Launch, date: string): boolean => (traitsOf(game, other).day ?? date) !== date;
  const openToday = (): void => navigate('#/today', { replace: true });
  const begin: Begin = async (next, how) => {
    if (!isOld(next, dayOf(new Date()).date)) return slot.begin(next, how);
    openToday();
    return false;
  };
  // A daily game that has not been begun by its midnight gives way to the next.
  const { date } = useToday();
  useLayoutEffect(() => {
    if (session?.loop.mode.value === 'title' && !session.isUnderWay && isOld(session.launch, date))
      openToday();
  }, [session, date]);

  const loss = slot.loss.value;
  if (!loss)
    return session ? (
      <LiveScreen key={session.run.game.id} session={session} begin={begin} />
    ) : (
      <Working title={game.name} text={t('play.restoring')} share={slot.progress} />
    );
  return (
    <Page title={game.name}>
      <section class="card stack">
        <p role="alert">{t(loss === 'erased' ? 'play.erased' : 'play.takenOver')}</p>
        <div class="row">
          <button type="button" class="button primary" onClick={() => navigate(address, { replace: true })}>
            {t(loss === 'erased' ? 'home.play' : 'play.playHere')}
          </button>
        </div>
      </section>
    </Page>
  );
}
