import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Message } from '../../engine/message';
import { MAX_NAME_LENGTH } from '../../engine/names';
import { t } from '../../i18n/translate';
import { canShare, copyLink, type Link, type Sent, sendLink } from '../../platform/send-link';
import { ownName, ownOutfit } from '../../storage/identity';
import { settings, updateSettings } from '../../storage/settings';
import { Avatar } from './Avatar';
import { Dialog } from './Dialog';
import { TextField } from './form-controls';
import { Icon } from './Icon';
import { notify } from './notices';
import { QrCode } from './QrCode';
import { messageOf } from './refusals';
import './share.css';

export interface ShareRequest {
  /** Null while there is no link yet. It may throw an `InputError`. */
  readonly makeLink: (() => Promise<Link>) | null;
  /** The link bears the player's name, which is shown and can be changed. */
  readonly isSigned?: boolean;
}

interface ShareDialogProps extends ShareRequest {
  /** Whatever else the link is made of. */
  readonly inputs?: readonly unknown[];
  readonly sendsAtOnce?: boolean;
  readonly children?: ComponentChildren;
  onClose(): void;
}

/** The player's snake, and the name that friends see beside it. */
export function Signature({ onEnter }: { onEnter?(): void }): JSX.Element {
  return (
    <div class="signature">
      <Avatar player={{ outfit: ownOutfit() }} />
      <TextField
        label={t('over.name')}
        help={t('share.nameHelp')}
        maxLength={MAX_NAME_LENGTH}
        value={settings.value.sharedName ?? ownName()}
        onChange={(sharedName) => updateSettings({ sharedName })}
        onEnter={onEnter}
      />
    </div>
  );
}

/** A link as it will be sent, with its QR code. */
export function ShareDialog(props: ShareDialogProps): JSX.Element {
  const { makeLink, isSigned, inputs = [], children, onClose } = props;
  const [link, setLink] = useState<Link | null>(null);
  const [status, setStatus] = useState<Message | null>(null);
  const isSending = useRef(false);

  const make = async (): Promise<Link | null> =>
    (await makeLink?.().catch((error) => setStatus(messageOf(error)))) ?? null;
  const send = async (how: (link: Link) => Promise<Sent>, staysOpen = false): Promise<void> => {
    if (isSending.current) return;
    isSending.current = true;
    if (isSigned && settings.value.sharedName === null) updateSettings({ sharedName: ownName() });
    const made = await make();
    const sent = made && (await how(made));
    isSending.current = false;
    if (sent === 'refused') setStatus({ code: 'common.copyLink' });
    else if (sent === 'copied' && staysOpen) setStatus({ code: 'common.linkCopied' });
    else if (sent === 'copied' || sent === 'shared') {
      onClose();
      if (sent === 'copied') notify(t('common.linkCopied'));
    }
  };

  useEffect(() => {
    let isWanted = true;
    setStatus(null);
    void make().then((made) => isWanted && setLink(made));
    return () => {
      isWanted = false;
    };
  }, [makeLink === null, ownName(), ...inputs]);
  useEffect(() => void (props.sendsAtOnce && send(sendLink, true)), []);

  const footer = (
    <>
      <p class="share-status" role="status">
        {status && t(status)}
      </p>
      {canShare() && (
        <button type="button" class="button" disabled={!makeLink} onClick={() => send(copyLink)}>
          {t('share.copy')}
        </button>
      )}
      <button
        type="button"
        class="button primary"
        disabled={!makeLink}
        autofocus
        onClick={() => send(sendLink)}
      >
        <Icon name="share" />
        {t('play.share')}
      </button>
    </>
  );
  return (
    <Dialog title={t('play.share')} footer={footer} onClose={onClose}>
      <div class="share">
        <div class="stack">
          {children}
          {isSigned && <Signature onEnter={() => send(sendLink)} />}
          <div class="share-message">
            {link?.text && <p class="breakable">{link.text}</p>}
            <input
              class="input"
              dir="ltr"
              aria-label={t('common.link')}
              readOnly
              value={link?.url ?? ''}
              onFocus={(event) => event.currentTarget.select()}
            />
          </div>
        </div>
        {link && <QrCode link={link.url} />}
      </div>
    </Dialog>
  );
}
