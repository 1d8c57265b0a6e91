import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { parseSetup } from '../../../engine/parse-setup';
import { RecordedGame } from '../../../engine/recorded-game';
import { isFinished, sceneOf } from '../../../engine/scene';
import { loadGame } from '../../../games';
import { PlaybackLoop } from '../../../play/playback-loop';
import { useLoaded } from '../../components/use-loaded';
import { FieldView } from '../../game-view/FieldView';

/** Long enough for the snake to have eaten and bent. */
const STEPS = 70;
const SEED = 3;

async function playALittle(id: string): Promise<RecordedGame> {
  const game = await loadGame(id);
  const run = new RecordedGame(game, parseSetup(game, { seed: SEED }));
  const pilot = game.createPilot(run.setup.options);
  while (run.world.step < STEPS && !isFinished(run.world)) run.step(pilot(sceneOf(run.world)));
  return run;
}

/** A still of the game, drawn by the real renderer in the look that is set. */
export function Preview({ id }: { id: string }): JSX.Element {
  const run = useLoaded(() => playALittle(id), [id]);
  const loop = useMemo(() => {
    const still = run && new PlaybackLoop(run, { next: () => 'end' });
    still?.setPaused(true);
    return still;
  }, [run]);
  return <div class="preview">{loop && <FieldView loop={loop} />}</div>;
}
