import type { JSX } from 'preact';
import type { Recording } from '../../../engine/recording';
import { t } from '../../../i18n/translate';
import { targetsMet } from '../../../play/daily-targets';
import { DAY_ROW, listDayRows, loadOwnDay, OWN_DAY } from '../../../storage/day-runs';
import { FRIEND, listFriends } from '../../../storage/friends';
import { ownOutfit } from '../../../storage/identity';
import { DAILY, listDailyResults } from '../../../storage/overview';
import { RunRow } from '../../challenge/RunRow';
import { openRace } from '../../challenge/race';
import { RunFigure } from '../../challenge/Versus';
import { senderName } from '../../challenge/words';
import { useLoaded } from '../../components/use-loaded';
import { useStored } from '../../components/use-stored';
import { useToday } from '../../components/use-today';
import { navigate } from '../../routes';
import { targetsIfDownloaded } from './load-targets';
import { MEDALS } from './medals';
import { Medal } from './Targets';

type Row = Omit<Parameters<typeof RunRow>[0], 'children'> & Pick<Recording, 'score' | 'assist'>;

async function loadRows(day: string, mayPlay: boolean): Promise<Row[]> {
  const [theirs, friends, results, own] = await Promise.all([
    listDayRows(day),
    listFriends(),
    listDailyResults(day),
    loadOwnDay(day),
  ]);
  const rows = theirs.map(({ rival, recording, isSettled }): Row => {
    const { from } = rival;
    return {
      name: senderName(
        from,
        friends.find(({ id }) => id === from.id),
      ),
      player: from,
      score: recording.score,
      assist: recording.assist,
      ...(mayPlay && {
        onWatch: () => navigate(`#/replay/day/${day}/${from.id}`),
        onRace: () => openRace(recording, isSettled ? undefined : rival, { day }),
      }),
    };
  });
  const best = results.find(({ date }) => date === day);
  if (best) {
    const run = own?.best?.score === best.score && own.best;
    rows.unshift({
      ...best,
      name: t('challenge.you'),
      player: { outfit: ownOutfit() },
      isOwn: true,
      ...(run && {
        onWatch: () => navigate(`#/replay/day/${day}`),
        onRace: () => openRace(run, undefined, { day }),
      }),
    });
  }
  return rows.sort((a, b) => b.score - a.score);
}

/** The player's best of a day among their friends'. Each row was checked by its replay when its link was opened. */
export function DayTable({ day }: { day: string }): JSX.Element | null {
  const today = useToday().date;
  const kinds = [DAY_ROW, OWN_DAY, DAILY, FRIEND].map(({ name }) => name);
  const title = t('daily.table', { isToday: day === today });
  const rows = useStored(kinds, () => loadRows(day, day <= today), [day, today, title]);
  const targets = useLoaded(() => targetsIfDownloaded(day), [day]);
  const hasFriends = rows?.some(({ isOwn }) => !isOwn);
  if (!rows || (!hasFriends && day !== today)) return null;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {rows.length > 0 && (
        <ol class="run-rows">
          {rows.map(({ score, assist, ...row }) => {
            const medal = targets ? targetsMet(targets, score) - 1 : -1;
            return (
              <RunRow
                key={row.player.id}
                {...row}
                rank={rows.findIndex((other) => other.score === score) + 1}
              >
                <span class="day-result">
                  <RunFigure result={{ score, steps: 0 }} recording={{ assist }} />
                  {medal >= 0 && (
                    <span role="img" aria-label={t('daily.medal', { medal: MEDALS[medal].id })}>
                      <Medal rank={medal} />
                    </span>
                  )}
                </span>
              </RunRow>
            );
          })}
        </ol>
      )}
      {!hasFriends && <p class="muted">{t('daily.tableHelp')}</p>}
    </section>
  );
}
