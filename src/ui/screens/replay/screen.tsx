import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { resultOfRun } from '../../../engine/run-result';
import { loadGame } from '../../../games';
import { t } from '../../../i18n/translate';
import { checkDayOf } from '../../../play/checked-challenge';
import { checkReplay } from '../../../play/checked-replay';
import { dayOf } from '../../../play/daily';
import { wouldSpoil } from '../../../storage/puzzle-days';
import { receiveChallenge } from '../../../storage/rivalry';
import { useLoaded } from '../../components/use-loaded';
import { Working } from '../../components/Working';
import { currentRoute, type ScreenProps } from '../../routes';
import { ChallengePage } from './ChallengePage';
import { findReplay } from './find-replay';
import { Replay } from './Replay';
import { SolveFirst } from './SolveFirst';

export const placesNotices = true;

/** A challenge opens on its own page, and with `?watch` as a replay. Nothing of it is kept until its run has been checked. */
export default function ReplayScreen({ route }: ScreenProps): JSX.Element {
  const share = useSignal<number | null>(null);
  const opened = useLoaded(async () => {
    const found = await findReplay(route.path);
    const game = await loadGame(found.recording.setup.game);
    const checked = await checkReplay(game, found.recording, (done) => {
      share.value = done;
      return currentRoute.peek() === route;
    });
    if (!checked) return null;
    const { challenge } = found;
    const isSpoiler = await wouldSpoil(checked.recording.setup);
    if (!challenge || game.multiplayer) return { checked, found, isSpoiler };
    const { recording, end } = checked;
    checkDayOf(challenge, game, recording.setup);
    const reception = await receiveChallenge(challenge, { recording, result: resultOfRun(end.world) });
    return { checked, found, isSpoiler, reception };
  }, []);
  if (!opened) return <Working title={t('replay.title')} text={t('replay.checking')} share={share} />;

  const { checked, found, isSpoiler, reception } = opened;
  if (isSpoiler && !reception) return <SolveFirst recording={checked.recording} rival={found.rival} />;
  if (!reception) return <Replay {...checked} isOwn={found.isOwn} rival={found.rival} />;
  const { rival, isOwn, isBeaten } = reception;
  const isEarly = (rival.day ?? '') > dayOf(new Date()).date;
  return route.query.has('watch') && !isEarly && !isSpoiler ? (
    <Replay {...checked} isOwn={isOwn} rival={isOwn || isBeaten ? undefined : rival} />
  ) : (
    <ChallengePage
      {...checked}
      reception={reception}
      watchAt={isSpoiler ? null : `#/replay/${route.path[0]}?watch`}
    />
  );
}
