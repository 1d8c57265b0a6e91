// What the disk would not take is lost with the page, so every way of leaving says so first.
import { type Message, message } from '../../engine/message';
import { t } from '../../i18n/translate';
import { warnOnLeaving } from '../../platform/leaving';
import { finishWrites } from '../../storage/transact';
import { storageFault, unsaved } from '../../storage/trouble';
import { ask } from '../components/ask';
import { notify, withdraw } from '../components/notices';
import { tellIfRefused } from '../components/refusals';
import { BackUpButton } from './BackUpButton';
import { backUp, loadBackupCode } from './back-up';

let stopWarning: (() => void) | undefined;

/** Names what is only in memory. */
export function unsavedMessage(): Message {
  return message('app.unsaved', { what: { and: unsaved.value.map((part) => message(`app.data.${part}`)) } });
}

export function watchUnsaved(): void {
  let told: Message | undefined;
  const offerBackup = (): void => {
    // This one says more, and the two would cover a phone's screen.
    const fault = storageFault.peek();
    if (fault) withdraw(message(`app.storage.${fault}`));
    told = unsavedMessage();
    const run = (): Promise<void> => tellIfRefused(backUp);
    notify(told, { sticky: true, action: { label: message('home.backUp'), run } });
  };
  storageFault.subscribe((fault) => fault && loadBackupCode());
  unsaved.subscribe((parts) => {
    stopWarning?.();
    if (told) withdraw(told);
    // A setting is soon made again.
    if (parts.some((part) => part !== 'settings')) stopWarning = warnOnLeaving(offerBackup);
  });
}

/** For a player who has read what is unsaved, so the browser need not ask again. */
export function reloadAnyway(reload = (): void => location.reload()): void {
  stopWarning?.();
  reload();
}

/** Lets the last writes finish, and offers a backup first if any could not. False if the player stays. */
export async function reloadSafely(reload?: () => void): Promise<boolean> {
  await finishWrites();
  const question = () => ({
    title: t('app.unsavedTitle'),
    text: t(unsavedMessage()),
    yes: t('app.reloadAnyway'),
    extra: <BackUpButton />,
  });
  if (unsaved.peek().length > 0 && !(await ask(question))) return false;
  reloadAnyway(reload);
  return true;
}
