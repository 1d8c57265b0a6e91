import { type Message, message } from '../engine/message';
import { takeRestoreState } from '../storage/restore-state';
import { finishWrites } from '../storage/transact';
import { recordFault, storageFault } from '../storage/trouble';
import { watchUnsaved } from './backup/unsaved';
import { notify, withdraw } from './components/notices';

const RETRY_MS = 5000;

/** Tells the player of storage's faults, and keeps trying the disk while writes are waiting. */
export function watchStorage(): void {
  let told: Message | undefined;
  let retries: number | undefined;
  storageFault.subscribe((fault) => {
    if (told) withdraw(told);
    else if (!fault) return;
    told = message(`app.storage.${fault ?? 'recovered'}`);
    notify(told, fault ? { sticky: true } : { betweenGames: true });
    clearInterval(retries);
    if (fault) retries = window.setInterval(finishWrites, RETRY_MS);
  });
  recordFault.subscribe((fault) => fault && notify(fault, { sticky: true }));
  watchUnsaved();
  // The page was left in the middle of restoring a backup.
  void takeRestoreState().then(
    (state) =>
      state && notify(message(state.isDone ? 'backup.restored' : 'backup.interrupted'), { sticky: true }),
  );
}
