import type { JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import type { PlaySession } from '../../../../play/play-session';
import { Icon } from '../../../components/Icon';
import { type Contestant, resultText } from '../../../game-view/match/contestants';
import { Face, seatStyle } from '../../../game-view/match/Face';
import { RESTART, Tool, WATCH } from '../../../game-view/Panel';
import { navigate } from '../../../routes';
import { NewMedals } from '../celebration/awards';
import { ExitTool } from '../ExitTool';
import { NextGoal } from '../goal/NextGoal';
import { Result } from '../panels/Result';
import { ShareTool } from '../result-tools';
import { useNameBox } from '../use-name-box';
import { PEOPLE } from './Lobby';
import type { MatchState } from './match-state';

/** The first stands in the middle, with the second and third beside it. */
const COLUMNS = [2, 1, 3, 0, 4, 5];

interface PodiumListProps {
  readonly contestants: readonly Contestant[];
  /** These two go by seat. */
  readonly scores: readonly number[];
  readonly wins: readonly number[];
  readonly winners: readonly number[];
}

export function PodiumList({ contestants, scores, winners, ...props }: PodiumListProps): JSX.Element {
  const rows = scores.map((score, seat) => ({ seat, score, hasWon: winners.includes(seat) }));
  const ahead = (one: (typeof rows)[0], other: (typeof rows)[0]): number =>
    Number(one.hasWon) - Number(other.hasWon) || (one.hasWon ? 0 : one.score - other.score);
  return (
    <ol class="podium">
      {rows
        .toSorted((one, other) => ahead(other, one))
        .map((row, index) => {
          const { name, look, wearer } = contestants[row.seat];
          const place = 1 + rows.filter((other) => ahead(other, row) > 0).length;
          const wins = props.wins[row.seat] ?? 0;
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
  );
}

export function Podium({ session, match }: { session: PlaySession; match: MatchState }): JSX.Element {
  const { run } = session;
  const contestants = match.contestants.value;
  const name = useNameBox(session);

  return (
    <Result
      headline={resultText(run, contestants)}
      goal={<NextGoal session={session} />}
      main={{ label: t('match.rematch'), icon: RESTART, onClick: () => match.rematch() }}
      tools={
        <>
          <Tool label={t('match.lobby')} icon={PEOPLE} onClick={() => match.toLobby()} />
          {session.traits.exit ? <ExitTool session={session} /> : <ShareTool session={session} />}
        </>
      }
      more={
        !session.traits.exit && (
          <>
            <Tool
              label={t('replay.title')}
              icon={WATCH}
              onClick={() => navigate(`#/replay/match/${session.id}`)}
            />
            {name.tool}
          </>
        )
      }
    >
      <PodiumList
        contestants={contestants}
        scores={(run.world.players ?? []).map(({ score }) => score)}
        wins={match.wins.value}
        winners={match.multiplayer.winners(run.world, run.setup.options)}
      />
      <NewMedals session={session} />
      {name.box}
    </Result>
  );
}
