import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { InputError } from '../../../engine/input-error';
import type { Recording } from '../../../engine/recording';
import { unpack } from '../../../formats/link-code';
import { REPLAY_FILE, readReplay } from '../../../formats/replay-file';
import { loadGame } from '../../../games';
import { t } from '../../../i18n/translate';
import { checkReplay } from '../../../play/checked-replay';
import { loadLevelRun } from '../../../storage/level-runs';
import { loadMatch } from '../../../storage/matches';
import { listScores, loadReplay } from '../../../storage/scores';
import { useLoaded } from '../../components/use-loaded';
import { Working } from '../../components/Working';
import { currentRoute, type ScreenProps } from '../../routes';
import { Replay } from './Replay';

export const placesNotices = true;

/** The player's own replays, by the first part of their address. Any other first part holds a whole replay. */
const STORED = new Map<string, (...path: string[]) => Promise<Recording | null | undefined>>([
  ['match', async (id) => (await loadMatch(id))?.recording],
  ['best', (game, level) => loadLevelRun(game, Number(level))],
  [
    'score',
    async (id) => {
      const [recording, scores] = await Promise.all([loadReplay(id), listScores()]);
      return recording && { ...recording, assist: scores.find((score) => score.id === id)?.marks.assist };
    },
  ],
]);

async function findRecording([first = '', ...rest]: readonly string[]): Promise<Recording> {
  const load = STORED.get(first);
  if (!load) return readReplay(await unpack(first, REPLAY_FILE.maxMebibytes * 2 ** 20));
  const recording = await load(...rest);
  if (!recording) throw new InputError('replay.notHere');
  return recording;
}

export default function ReplayScreen({ route }: ScreenProps): JSX.Element {
  const share = useSignal<number | null>(null);
  const checked = useLoaded(async () => {
    const claimed = await findRecording(route.path);
    return checkReplay(await loadGame(claimed.setup.game), claimed, (done) => {
      share.value = done;
      return currentRoute.peek() === route;
    });
  }, []);
  return checked ? (
    <Replay {...checked} />
  ) : (
    <Working title={t('replay.title')} text={t('replay.checking')} share={share} />
  );
}
