import type { Options } from '../../../src/engine/options';
import { parseSetup } from '../../../src/engine/parse-setup';
import type { Playback } from '../../../src/engine/playback';
import { RecordedGame } from '../../../src/engine/recorded-game';
import { isFinished, sceneOf } from '../../../src/engine/scene';
import { loadGame } from '../../../src/games';
import { catchUp } from '../../../src/play/catch-up';
import { checkReplay } from '../../../src/play/checked-replay';
import { SAVE } from '../../../src/storage/saves';
import { transact } from '../../../src/storage/transact';
import { interleave, type Pair } from '../table';

const STEPS_LEFT = 5;
const ROUNDS = 7;

/** Saves a piloted game just before its end. Returns its steps, and the times of a seek there from a snapshot and from the start. */
export async function saveLongGame(id: string, options: Options): Promise<{ steps: number; seeks: Pair[] }> {
  const game = await loadGame(id);
  const whole = new RecordedGame(game, parseSetup(game, { seed: 7, options }));
  const pilot = game.createPilot(whole.setup.options);
  while (!isFinished(whole.world)) whole.step(pilot(sceneOf(whole.world)));
  const steps = whole.world.step - STEPS_LEFT;
  const checked = await checkReplay(game, whole.save());
  if (!checked) throw new Error('The check was given up.');

  const timeSeek = async (playback: Playback): Promise<number> => {
    const began = performance.now();
    await catchUp(playback, { to: steps });
    return performance.now() - began;
  };
  const seeks = await interleave(ROUNDS, [
    () => timeSeek(checked.before(steps)),
    () => timeSeek(checked.before(0)),
  ]);
  const playback = checked.before(steps).playTo(steps);
  const marks = { seeded: false, assist: false, daily: null };
  const save = { slot: id, id, recording: playback.run.save(), level: 1, marks, eaten: 0, playedMs: 0 };
  await transact(async (records) => records.put(SAVE, save));
  return { steps, seeks };
}
