import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import { t } from '../../../i18n/translate';
import { dayOf } from '../../../play/daily';
import type { Launch } from '../../../play/launch';
import { traitsOf } from '../../../play/launch-kinds';
import { SaveSlot } from '../../../play/save-slot';
import { ask } from '../../components/ask';
import { Page } from '../../components/Page';
import { useToday } from '../../components/use-today';
import { fail } from '../../ErrorScreen';
import { keepLaunch, type LaunchRequest } from '../../launch-history';
import { navigate } from '../../routes';
import { LiveScreen } from './LiveScreen';
import type { Begin } from './parts';

interface PlayProps extends LaunchRequest {
  readonly game: Game;
}

function mayReplace(score: number): Promise<boolean> {
  return ask(() => ({
    title: t('play.replace.title'),
    text: t('play.replace.text', { score }),
    yes: t('play.replace.yes'),
    no: t('play.replace.no'),
  }));
}

export function Play({ game, launch, isNew }: PlayProps): JSX.Element | null {
  const slot = useMemo(() => new SaveSlot(game, launch, mayReplace), []);
  const session = slot.session.value;
  const { address } = traitsOf(game, launch);

  useLayoutEffect(() => {
    slot.open(isNew).catch(fail);
    return () => slot.close();
  }, []);

  // A link stays in the address bar only while it still describes what is on screen.
  useLayoutEffect(() => {
    if (!session) return;
    const keep = (at: string): void => keepLaunch(at, { launch: session.launch, isNew: false });
    keep(session.launch === launch ? location.hash : address);
    return session.loop.subscribe(
      ({ type }) => type === 'step' && session.run.world.step === 1 && keep(address),
    );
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

  if (!slot.isLost.value)
    return session && <LiveScreen key={session.run.game.id} session={session} begin={begin} />;
  return (
    <Page title={game.name}>
      <section class="card stack">
        <p role="alert">{t('play.takenOver')}</p>
        <div class="row">
          <button type="button" class="button primary" onClick={() => navigate(address, { replace: true })}>
            {t('play.playHere')}
          </button>
        </div>
      </section>
    </Page>
  );
}
