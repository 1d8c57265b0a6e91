import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import { Icon } from '../../../components/Icon';
import { resultText } from '../../../game-view/match/contestants';
import { Face, seatStyle } from '../../../game-view/match/Face';
import { Panel, RESTART, Tool, WATCH } from '../../../game-view/Panel';
import { navigate } from '../../../routes';
import { NewMedals } from '../celebration/awards';
import { ExitTool } from '../ExitTool';
import { NameBox, ShareTool } from '../OverPanel';
import type { MatchState } from './match-state';

const PEOPLE = {
  path: 'M9 4.5a3.2 3.2 0 100 6.4 3.2 3.2 0 000-6.4M3 19.5c0-7 12-7 12 0M16 5a3 3 0 010 5.6M18 14.6c2 .8 3 2.4 3 4.9',
};
/** The first stands in the middle, with the second and third beside it. */
const COLUMNS = [2, 1, 3, 0, 4, 5];

export function Podium({ session, match }: { session: PlaySession; match: MatchState }): JSX.Element {
  const { run } = session;
  const { world, setup } = run;
  const contestants = match.contestants.value;
  const winners = match.multiplayer.winners(world, setup.options);
  const rows = (world.players ?? []).map(({ score }, seat) => ({
    seat,
    score,
    hasWon: winners.includes(seat),
  }));
  const ahead = (one: (typeof rows)[0], other: (typeof rows)[0]): number =>
    Number(one.hasWon) - Number(other.hasWon) || (one.hasWon ? 0 : one.score - other.score);
  const rank = session.placing.value?.rank;

  return (
    <Panel title={resultText(run, contestants)} class="result-panel" interrupts>
      <ol class="podium">
        {rows
          .toSorted((one, other) => ahead(other, one))
          .map((row, index) => {
            const { name, look, wearer } = contestants[row.seat];
            const place = 1 + rows.filter((other) => ahead(other, row) > 0).length;
            const wins = match.wins.value[row.seat] ?? 0;
            return (
              <li
                key={row.seat}
                class={row.hasWon ? 'winner' : undefined}
                style={{ ...seatStyle(look), order: COLUMNS[index], '--place': Math.min(place, 4) }}
              >
                <span class="unseen">{t('match.place', { name, place, score: row.score, wins })}</span>
                <div aria-hidden="true">
                  <Face look={look} wearer={wearer} />
                  <span class="one-name">{name}</span>
                  <b class="plinth">{row.score}</b>
                  <span class="wins">
                    {wins > 0 && <Icon name="trophy" />}
                    {wins > 0 && wins}
                  </span>
                </div>
              </li>
            );
          })}
      </ol>
      <NewMedals session={session} />
      {rank && <NameBox session={session} rank={rank} />}
      <div class="tools">
        <Tool primary label={t('match.rematch')} icon={RESTART} onClick={() => match.rematch()} />
        <Tool label={t('match.lobby')} icon={PEOPLE} onClick={() => match.toLobby()} />
        {session.traits.exit ? (
          <ExitTool session={session} />
        ) : (
          <Tool
            label={t('replay.title')}
            icon={WATCH}
            onClick={() => navigate(`#/replay/match/${session.id}`)}
          />
        )}
        <ShareTool session={session} />
      </div>
    </Panel>
  );
}
