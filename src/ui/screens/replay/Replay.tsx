import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { t } from '../../../i18n/translate';
import { catchUp } from '../../../play/catch-up';
import type { CheckedReplay } from '../../../play/checked-replay';
import { commandsOf, playbackLoopOf } from '../../../play/playback-loop';
import { describeSetup } from '../../../play/score-table';
import { openRace } from '../../challenge/race';
import { GHOST, Panel, Tool } from '../../game-view/Panel';
import { SpeedChoice, Viewer } from '../../game-view/Viewer';
import { saveReplay, shareReplay } from '../../share-replay';
import type { FoundReplay } from './find-replay';

type ReplayProps = CheckedReplay & Pick<FoundReplay, 'isOwn' | 'rival'>;

export function Replay({ game, recording, end, before, isOwn, rival }: ReplayProps): JSX.Element {
  const loop = useMemo(() => playbackLoopOf(before(0)), []);
  const step = loop.update.value && loop.run.world.step;
  const sought = useRef<number | null>(null);

  const seek = async (to: number): Promise<void> => {
    sought.current = to;
    const playback = before(to);
    if (!(await catchUp(playback, { to, onProgress: () => sought.current === to }))) return;
    sought.current = null;
    loop.cutTo(playback.run, commandsOf(playback));
  };

  return (
    <Viewer
      loop={loop}
      title={t('replay.heading', { game: game.name })}
      message={t('replay.title')}
      people={recording.people}
      onRestart={() => seek(0)}
    >
      <Panel
        title={
          game.multiplayer
            ? t('replay.title')
            : t(game.stars ? 'replay.steps' : 'replay.score', {
                score: recording.score,
                steps: recording.steps,
              })
        }
        badge={
          <span class="chip tags">
            {[
              game.name,
              ...describeSetup(game, recording.setup),
              ...(recording.hinted ? [t('journey.hinted')] : []),
              ...(recording.assist ? [t('game.table.halfSpeed')] : []),
            ].join(' · ')}
          </span>
        }
      >
        <input
          class="slider"
          type="range"
          aria-label={t('replay.seek')}
          aria-valuetext={t('replay.step', { step, steps: recording.steps })}
          data-no-swipe
          min={0}
          max={recording.steps}
          value={sought.current ?? step}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <SpeedChoice loop={loop} />
        <div class="tools">
          {!game.multiplayer && (
            <Tool primary label={t('replay.race')} icon={GHOST} onClick={() => openRace(recording, rival)} />
          )}
          <Tool
            label={t('play.share')}
            icon={{ name: 'share' }}
            onClick={() => shareReplay(recording, end, isOwn)}
          />
          <Tool
            label={t('replay.saveFile')}
            icon={{ name: 'install' }}
            onClick={() => saveReplay(recording)}
          />
        </div>
      </Panel>
    </Viewer>
  );
}
