import type { JSX } from 'preact';
import { t } from '../../../i18n/translate';
import { type Launch, raceAgainst } from '../../../play/launch';
import type { PlaySession } from '../../../play/play-session';
import { bestOf, loadReplay } from '../../../storage/scores';
import { picture } from '../../components/pictures';
import { GHOST, RESTART, Tool, WATCH } from '../../game-view/Panel';
import { DailyResult } from '../daily/DailyResult';
import { NewMedals } from './celebration/awards';
import { ExitTool } from './ExitTool';
import { NextGoal } from './goal/NextGoal';
import { Result } from './panels/Result';
import type { Live } from './parts';
import { KeepTool, ShareTool } from './result-tools';
import { SplitList } from './splits/SplitList';
import { useNameBox } from './use-name-box';

/** The same game again, beside the ghost of the top score in its table. */
async function raceOfBest({ run, table, launch }: PlaySession): Promise<Launch> {
  const top = table && (await bestOf(run.game.id, table.key));
  const recording = top && (await loadReplay(top.id));
  return recording ? raceAgainst({ ...recording, assist: top.marks.assist }) : launch;
}

/** `best` is the top of this game's table when it began. */
export function GameOver({ live, ...props }: { live: Live; best: number }): JSX.Element {
  const { session, begin } = live;
  const { day, ghost, isPreset, title } = session.traits;
  const placing = session.placing.value;
  const { phase, ending, score } = session.run.world;
  const best = placing?.previousBest ?? props.best;
  // Until the score is written, the old best decides, so that the heading and the buttons do not jump.
  const toBeat = Math.max(best, session.loop.startingScore, ghost?.score ?? 0);
  const isRecord = placing ? session.isRecord : session.table !== null && score > toBeat;
  const hasBest = session.table !== null && !day && (best > 0 || isRecord);
  const name = useNameBox(session);
  const standing = [
    !name.box && placing?.rank && t('over.rank', { rank: placing.rank }),
    best > 0 && t(score > best ? 'over.oldBest' : 'over.best', { best }),
  ].filter(Boolean);

  return (
    <Result
      headline={isRecord && phase !== 'won' ? t('over.record') : t('over.title', { phase })}
      cause={ending ? t(ending) : undefined}
      isRecord={isRecord}
      figure={
        <p class="final-score">
          <strong>
            {isRecord && <img src={picture('record')} alt="" width={44} height={44} />}
            <span class="unseen">{t('hud.score')} </span>
            {score}
          </strong>
          {standing.length > 0 && <span class="muted">{standing.join(' · ')}</span>}
        </p>
      }
      goal={<NextGoal session={session} />}
      main={{ label: t('play.again'), icon: RESTART, onClick: () => void begin(session.launch) }}
      tools={
        <>
          {session.traits.exit ? <ExitTool session={session} /> : <ShareTool session={session} />}
          <KeepTool session={session} />
        </>
      }
      more={
        <>
          {hasBest && (
            <Tool label={t('over.race')} icon={GHOST} onClick={() => void raceOfBest(session).then(begin)} />
          )}
          <Tool label={t('over.slowMotion')} icon={WATCH} onClick={live.startSlowMotion} />
          {!session.traits.exit && <ExitTool session={session} />}
          {name.tool}
        </>
      }
    >
      <p class="news-tags">
        {isRecord && phase === 'won' && <span class="chip gold">{t('over.record')}</span>}
        {session.conditions.assist && <span class="chip">{t('game.table.halfSpeed')}</span>}
        {isPreset && <span class="chip tags">{title().join(' · ')}</span>}
        {ghost && (
          <span class="chip">
            {t(ghost.assist ? 'over.slowGhost' : 'over.ghost', { score: ghost.score })}
          </span>
        )}
      </p>
      {day && <DailyResult date={day} score={score} />}
      <NewMedals session={session} />
      <SplitList session={session} />
      {name.box}
    </Result>
  );
}
