import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import { gameText, tableLabel } from '../../../i18n/game-words';
import { dateLocale, locale, t } from '../../../i18n/translate';
import { dailyGame } from '../../../play/daily';
import { BEST_SPLITS, loadBestSplits } from '../../../storage/best-splits';
import { type Score, TABLE_SIZE } from '../../../storage/scores';
import { Splits } from '../../challenge/Splits';
import { Icon } from '../../components/Icon';
import { useStored } from '../../components/use-stored';
import { navigate } from '../../routes';
import '../../components/form-controls.css';

function details(game: Game, { date, level, marks }: Score): string[] {
  const mark = marks.daily ? t('home.daily') : marks.seeded && t('scores.chosenSeed');
  return [
    new Date(date).toLocaleDateString(dateLocale(), { dateStyle: 'medium' }),
    gameText(game, 'levelNumber', { level }),
    mark,
    marks.assist && t('home.halfSpeed'),
  ].filter((part) => typeof part === 'string');
}

interface TableProps {
  readonly game: Game;
  /** The best first. */
  readonly scores: readonly Score[];
  readonly markedId?: string;
}

function BestTimes({ game, table }: { game: string; table: string }): JSX.Element | null {
  const splits = useStored([BEST_SPLITS.name], () => loadBestSplits(game, table), [game, table]);
  if (!splits?.length) return null;
  return (
    <div class="best-times">
      <h3>{t('splits.best')}</h3>
      <Splits splits={splits} />
    </div>
  );
}

function Table({ game, scores, markedId, startsOpen }: TableProps & { startsOpen: boolean }): JSX.Element {
  // The rows are made only when they are looked at: a keen player has a hundred tables.
  const [isOpen, setOpen] = useState(startsOpen);
  const { key, levelNames } = scores[0].table;
  const packName = scores.find(({ table }) => table.packName)?.table.packName;
  const day = scores.find(({ marks }) => marks.daily)?.marks.daily;
  const twist = day && dailyGame(day).game === game.id ? dailyGame(day).twist : undefined;
  return (
    <details class="group" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="breakable">{tableLabel(game, key, levelNames, { packName, twist })}</summary>
      {isOpen && (
        <ol class="score-list">
          {scores.slice(0, TABLE_SIZE).map((score, index) => (
            <li key={score.id} aria-current={score.id === markedId}>
              <span class="rank">{index + 1}</span>
              <div class="breakable">
                <bdi translate={!score.name}>{score.name || t('scores.player')}</bdi>
                <small class="muted score-details">
                  {details(game, score).map((part) => (
                    <span key={part}>{part} </span>
                  ))}
                </small>
              </div>
              <strong>{score.score.toLocaleString(locale())}</strong>
              <button
                type="button"
                class="button round"
                aria-label={t('scores.watch', { rank: index + 1 })}
                onClick={() => navigate(`#/replay/score/${score.id}`)}
              >
                <Icon name="play" />
              </button>
            </li>
          ))}
        </ol>
      )}
      {isOpen && game.splits && <BestTimes game={game.id} table={key} />}
    </details>
  );
}

/** A table for each set of options that has been played, the standard one first. */
export function ScoreTables({ scores, openAt, ...rest }: TableProps & { openAt?: string }): JSX.Element {
  const tables = new Map<string, Score[]>();
  for (const score of scores) tables.set(score.table.key, [...(tables.get(score.table.key) ?? []), score]);
  return (
    <>
      {[...tables]
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([key, rows]) => (
          <Table key={key} {...rest} scores={rows} startsOpen={key === openAt || key === ''} />
        ))}
    </>
  );
}
