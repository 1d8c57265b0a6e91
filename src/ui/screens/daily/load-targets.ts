import { loadGame } from '../../../games';
import { isLoadError } from '../../../platform/load-error';
import { dailyGame } from '../../../play/daily';
import { dailySetup } from '../../../play/daily-setup';
import { TARGET_STEPS, targetsFrom } from '../../../play/daily-targets';
import { RemotePilot } from '../../../play/remote-pilot';
import { DAILY_TARGETS, type Targets } from '../../../storage/daily-targets';
import { transact } from '../../../storage/transact';

async function workOut(date: string): Promise<Targets> {
  const game = await loadGame(dailyGame(date).game);
  const setup = dailySetup(game, date);
  const pilot = new RemotePilot();
  try {
    pilot.begin(setup);
    let batch = await pilot.play(TARGET_STEPS);
    while (batch.step < TARGET_STEPS && batch.phase !== 'over' && batch.phase !== 'won')
      batch = await pilot.play(TARGET_STEPS - batch.step);
    return targetsFrom(game.rules.create(setup).score, batch.score);
  } finally {
    pilot.stop();
  }
}

async function readOrWorkOut(date: string): Promise<Targets> {
  const stored = await transact((records) => records.get(DAILY_TARGETS, date));
  if (stored) return stored.targets;
  const targets = await workOut(date);
  await transact((records) => records.put(DAILY_TARGETS, { date, targets }));
  return targets;
}

/** By date. Several parts of a screen ask at once, and share one worker. */
const loading = new Map<string, Promise<Targets>>();

/** That day's targets, from storage or else from the autopilot's game, played in a worker. */
export function loadTargets(date: string): Promise<Targets> {
  const targets = loading.get(date) ?? readOrWorkOut(date).finally(() => loading.delete(date));
  loading.set(date, targets);
  return targets;
}

/** A screen does without its targets sooner than give way to an error. */
export function targetsIfDownloaded(date: string): Promise<Targets | undefined> {
  return loadTargets(date).catch((error) => (isLoadError(error) ? undefined : Promise.reject(error)));
}
