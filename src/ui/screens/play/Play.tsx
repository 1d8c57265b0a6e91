import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import { t } from '../../../i18n/translate';
import { dayOf } from '../../../play/daily';
import type { Launch } from '../../../play/launch';
import { SaveSlot } from '../../../play/save-slot';
import { ask } from '../../components/ask';
import { Page } from '../../components/Page';
import { useLoaded } from '../../components/use-loaded';
import { useToday } from '../../components/use-today';
import { fail } from '../../ErrorScreen';
import { keepLaunch, type LaunchRequest } from '../../launch-history';
import { navigate } from '../../routes';
import { LiveGame } from './LiveGame';

interface PlayProps extends LaunchRequest {
  readonly game: Game;
  /** The address that returns to this game once it is under way. */
  readonly address: string;
}

function mayReplace(score: number): Promise<boolean> {
  return ask(() => ({
    title: t('play.replace.title'),
    text: t('play.replace.text', { score }),
    yes: t('play.replace.yes'),
    no: t('play.replace.no'),
  }));
}

export function Play({ game, launch, isNew, address }: PlayProps): JSX.Element | null {
  const slot = useMemo(() => new SaveSlot(game, launch, mayReplace), []);
  const saver = slot.saver.value;

  useLayoutEffect(() => {
    slot.open(isNew).catch(fail);
    return () => slot.close();
  }, []);

  // A link stays in the address bar only while it still describes what is on screen.
  useLayoutEffect(() => {
    if (!saver) return;
    const keep = (at: string): void => keepLaunch(at, { launch: saver.launch, isNew: false });
    keep(saver.launch === launch ? location.hash : address);
    return saver.loop.subscribe(({ type }) => type === 'step' && saver.run.world.step === 1 && keep(address));
  }, [saver]);

  const isOld = ({ daily }: Launch, date: string): boolean => daily !== undefined && daily !== date;
  const openToday = (): void => navigate('#/today', { replace: true });
  const begin = async (next: Launch, how?: { asks: boolean }): Promise<boolean> => {
    if (!isOld(next, dayOf(new Date()).date)) return slot.begin(next, how);
    openToday();
    return false;
  };
  // A daily game that has not been begun by its midnight gives way to the next.
  const { date } = useToday();
  useLayoutEffect(() => {
    if (saver?.loop.mode.value === 'title' && !saver.isUnderWay && isOld(saver.launch, date)) openToday();
  }, [saver, date]);

  const match = useLoaded(async () => game.lobby && import('./match/LiveMatch'), []);
  const garden = useLoaded(async () => game.givesStars && import('./LiveGarden'), []);
  const Live = game.lobby ? match?.LiveMatch : game.givesStars ? garden?.LiveGarden : LiveGame;

  if (!slot.isLost.value) return saver && Live ? <Live saver={saver} begin={begin} /> : null;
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
