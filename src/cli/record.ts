import { closeSync, openSync, writeFileSync } from 'node:fs';
import { writeReplay } from '../engine/replay-file';
import type { Run } from '../engine/run';
import { withFile } from './files';
import { printError } from './output';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Plays, and then writes the replay to `path`, even when play ends in a bad line or with Ctrl-C. */
export async function recording(
  run: Run,
  path: string | undefined,
  play: () => Promise<void>,
): Promise<void> {
  if (path === undefined) return play();
  // Better to hear of a bad path before the game than after it.
  withFile('write', path, () => closeSync(openSync(path, 'a')));
  const write = (): void => withFile('write', path, () => writeFileSync(path, writeReplay(run.save())));
  const interrupt = (signal: NodeJS.Signals): void => {
    try {
      write();
    } catch (error) {
      printError((error as Error).message);
    }
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    await play();
  } finally {
    write();
  }
}
