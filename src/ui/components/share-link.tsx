import { type JSX, render } from 'preact';
import type { Link } from '../../platform/send-link';
import { settings } from '../../storage/settings';
import { ShareDialog, type ShareRequest } from './ShareDialog';

let closeOpen: (() => void) | null = null;

/** Shows a dialog that outlives the button, or the dialog, that asked for it. */
export function showShareDialog(dialog: (close: () => void) => JSX.Element): void {
  if (closeOpen) return;
  const host = document.body.appendChild(document.createElement('div'));
  const close = (): void => {
    if (closeOpen === close) closeOpen = null;
    removeEventListener('popstate', close);
    render(null, host);
    host.remove();
  };
  closeOpen = close;
  addEventListener('popstate', close);
  render(dialog(close), host);
}

/** Sends a link and shows its QR code. The first that bears the player's name waits for them to see it. Call it from a click. */
export function shareLink(what: Link | ShareRequest): void {
  const request: ShareRequest = 'url' in what ? { makeLink: async () => what } : what;
  const asksFirst = request.isSigned && settings.value.sharedName === null;
  showShareDialog((close) => <ShareDialog {...request} sendsAtOnce={!asksFirst} onClose={close} />);
}
