import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../engine/game';
import { readyToPlay, refusal } from '../../../levels/fit';
import type { Level } from '../../../levels/level';
import { Dialog } from '../../common/Dialog';
import { count } from '../labels';
import type { Report, Request } from './worker';

function verdict(game: Game, { won, tries, eaten, unfinished }: Report): [headline: string, detail: string] {
  const apples = count(eaten, 'apple');
  if (won && game.layouts?.use === 'replace')
    return ['Yes.', `The autopilot ate ${apples} and cleared it in ${game.name}, on try ${tries}.`];
  if (won)
    return [
      'Yes.',
      `The autopilot ate ${apples} in ${game.name}, until no room was left for another, on try ${tries}.`,
    ];
  const best = unfinished
    ? `The autopilot had eaten ${apples} in ${game.name}, and was still going when the search ran out of time.`
    : `The autopilot's best of ${count(tries, 'game')} in ${game.name} was ${apples}.`;
  return ['A way to win was not found.', `${best} You may do better.`];
}

export function WinnableDialog({
  game,
  level,
  onClose,
}: {
  game: Game;
  level: Level;
  onClose(): void;
}): JSX.Element {
  const [ready] = useState(() => readyToPlay([level]));
  const [report, setReport] = useState<Report>({
    won: false,
    tries: 1,
    eaten: 0,
    unfinished: false,
    progress: 0,
  });
  const [fault, setFault] = useState(() => refusal(game, ready));
  useEffect(() => {
    if (fault) return;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Report>) => setReport(data);
    worker.onerror = (event) => {
      event.preventDefault();
      setFault('The search could not run. Your level is unchanged.');
    };
    worker.postMessage({ game: game.id, level: ready[0] } satisfies Request);
    return () => worker.terminate();
  }, []);
  const isSearching = !fault && report.progress < 1;
  const [headline, detail] = fault ? ['', fault] : verdict(game, report);
  const footer = (
    <button type="button" class="button" onClick={onClose}>
      {isSearching ? 'Cancel' : 'Done'}
    </button>
  );
  return (
    <Dialog title="Can it be won?" footer={footer} onClose={onClose}>
      <p role="status">
        {isSearching ? (
          `The autopilot is playing it in ${game.name}.`
        ) : (
          <>
            <b>{headline}</b> {detail}
          </>
        )}
      </p>
      {isSearching && (
        <>
          <progress class="search-progress" aria-label="Search" value={report.progress} />
          <p class="muted">
            Try {report.tries}. Best so far: {count(report.eaten, 'apple')}.
          </p>
        </>
      )}
    </Dialog>
  );
}
