import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../engine/game';
import { Run } from '../../engine/run';
import { isFinished, sceneOf } from '../../engine/scene';
import { parseSetup } from '../../engine/setup';
import { Screening } from '../../play/screening';
import { useLoaded } from '../common/use-loaded';
import { FieldView } from '../field/FieldView';

/** Long enough for the snake to have eaten and bent. */
const STEPS = 70;
const SEED = 3;

async function playALittle(game: Game): Promise<Run> {
  const run = new Run(game, parseSetup(game, { seed: SEED }));
  const pilot = await game.loadPilot(run.setup.options);
  while (run.world.step < STEPS && !isFinished(run.world)) run.step(pilot(sceneOf(run.world)));
  return run;
}

/** A still of the game, drawn by the real renderer in the look that is set. */
export function Preview({ game }: { game: Game }): JSX.Element {
  const run = useLoaded(() => playALittle(game), [game]);
  const show = useMemo(() => {
    const still = run && new Screening(run, { next: () => 'end' });
    still?.setPaused(true);
    return still;
  }, [run]);
  return <div class="preview">{show && <FieldView show={show} />}</div>;
}
