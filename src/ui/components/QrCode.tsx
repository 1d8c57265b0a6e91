import type { JSX } from 'preact';
import { byteLength } from '../../formats/decode';
import { t } from '../../i18n/translate';
import { useLoaded } from './use-loaded';
import './share.css';

/** Past this, the squares are too small for one phone to read off another. */
const MAX_QR_BYTES = 1000;
const QUIET_ZONE = 4;

async function drawCode(link: string): Promise<{ size: number; path: string }> {
  const { encode } = await import('uqr');
  const { data, size } = encode(link, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}

/** Dark on white by night too, as cameras want it. Nothing, for a link that is too long. */
export function QrCode({ link }: { link: string }): JSX.Element | null {
  const fits = byteLength(link) <= MAX_QR_BYTES;
  const code = useLoaded(async () => (fits ? drawCode(link).catch(() => null) : null), [link]);
  if (!fits || code === null) return null;
  const size = code?.size ?? 1;
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('share.qr')}>
      <path d={code?.path} />
    </svg>
  );
}
