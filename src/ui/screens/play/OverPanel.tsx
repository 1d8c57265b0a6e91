import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { shortDate } from '../../../i18n/short-date';
import { t } from '../../../i18n/translate';
import type { GameSaver } from '../../../play/game-saver';
import type { Launch } from '../../../play/launch';
import { bestOf, loadReplay } from '../../../storage/scores';
import { settings } from '../../../storage/settings';
import { sheetPicture } from '../../components/pictures';
import { useLoaded } from '../../components/use-loaded';
import { GHOST, Panel, RESTART, Tool, WATCH } from '../../game-view/Panel';
import { goUp, navigate } from '../../routes';
import { shareDaily } from '../daily/today';
import { NewMedals } from './celebration/lazy';
import './result.css';

const MAX_NAME_LENGTH = 24;

interface OverPanelProps {
  readonly saver: GameSaver;
  /** The top of this game's table when it began. */
  readonly best?: number;
  /** Without it, no race is offered. */
  begin?(launch: Launch): Promise<boolean>;
  onAgain(): void;
  onSlowMotion(): void;
}

export function NameBox({ saver, rank }: { saver: GameSaver; rank: number }): JSX.Element {
  const [name, setName] = useState(settings.value.playerName);
  const rename = (typed: string): void => {
    setName(typed);
    saver.rename(typed.trim());
  };
  return (
    <label class="name-box">
      <span>
        {t('over.rank', { rank })} <span class="unseen">{t('over.nameLabel')}</span>
      </span>
      <input
        class="input"
        type="text"
        placeholder={t('over.name')}
        autocomplete="nickname"
        enterKeyHint="done"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onInput={(event) => rename(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget
            .closest('.panel')
            ?.querySelector<HTMLElement>('.primary:not(.notice *)')
            ?.focus();
        }}
      />
    </label>
  );
}

async function share({ run, marks: { daily, assist } }: GameSaver): Promise<void> {
  if (daily) await shareDaily(daily, { score: run.world.score, assist });
  else await (await import('../../share-replay')).shareReplay({ ...run.save(), assist });
}

/** The same game again, beside the ghost of the top score in its table. */
async function raceOfBest({ run, table, launch }: GameSaver): Promise<Launch> {
  const top = table && (await bestOf(run.game.id, table.key));
  const recording = top && (await loadReplay(top.id));
  if (!recording) return launch;
  return { ...launch, ...recording.setup, ghost: { ...recording, assist: top.marks.assist } };
}

async function loadDailyResult(): Promise<typeof import('../daily/DailyResult')> {
  return import('../daily/DailyResult');
}

export function OverPanel({ saver, begin, onAgain, onSlowMotion, ...props }: OverPanelProps): JSX.Element {
  const { launch, marks } = saver;
  const placing = saver.placing.value;
  const { phase, ending, score } = saver.run.world;
  const best = placing?.previousBest ?? props.best ?? 0;
  // Until the score is written, the old best decides, so that the heading and the buttons do not jump.
  const toBeat = Math.max(best, saver.loop.startingScore);
  const isRecord = placing ? saver.isRecord : saver.table !== null && score > toBeat;
  const daily = useLoaded(async () => (marks.daily ? loadDailyResult() : null), []);
  const hasBest = saver.table !== null && !marks.daily && (best > 0 || isRecord);

  return (
    <Panel
      title={isRecord && phase !== 'won' ? t('over.record') : t('over.title', { phase })}
      class={isRecord ? 'record' : undefined}
      interrupts
      badge={isRecord && phase === 'won' && <span class="chip gold">{t('over.record')}</span>}
    >
      <p class="goal">{ending && t(ending)}</p>
      <p class="result">
        {isRecord && <img src={sheetPicture('record')} alt="" width={44} height={44} />}
        <strong>
          <span class="unseen">{t('hud.score')} </span>
          {score}
        </strong>
        {best > 0 && <span class="muted">{t(score > best ? 'over.oldBest' : 'over.best', { best })}</span>}
        {marks.assist && <span class="chip">{t('game.table.halfSpeed')}</span>}
        {marks.daily && <span class="chip">{shortDate(marks.daily)}</span>}
        {launch.ghost && (
          <span class="muted">
            {t(launch.ghost.assist ? 'over.slowGhost' : 'over.ghost', { score: launch.ghost.score })}
          </span>
        )}
      </p>
      {marks.daily && daily && <daily.DailyResult date={marks.daily} score={score} />}
      <NewMedals saver={saver} />
      {placing?.rank && <NameBox saver={saver} rank={placing.rank} />}
      <div class="tools">
        <Tool primary label={t('play.again')} icon={RESTART} onClick={onAgain} />
        {hasBest && begin && (
          <Tool label={t('over.race')} icon={GHOST} onClick={() => void raceOfBest(saver).then(begin)} />
        )}
        <Tool label={t('over.slowMotion')} icon={WATCH} onClick={onSlowMotion} />
        {launch.trial ? (
          <Tool label={t('over.editor')} icon={{ name: 'pencil' }} onClick={goUp} />
        ) : (
          <>
            <Tool
              label={t('over.scores')}
              icon={{ name: 'trophy' }}
              onClick={() => navigate(`#/scores/${saver.run.game.id}?score=${saver.id}`)}
            />
            <Tool label={t('play.share')} icon={{ name: 'share' }} onClick={() => void share(saver)} />
          </>
        )}
      </div>
    </Panel>
  );
}
