import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../../../i18n/index';

/** What the largest QR code holds at the lowest error correction. A link is all ASCII. */
export const MAX_QR_LENGTH = 2953;
const QUIET_ZONE = 4;

export function QrCode({ text }: { readonly text: string }) {
  const { size, squares } = useMemo(() => {
    const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
    return {
      size,
      squares: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
    };
  }, [text]);
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('share:ways.qr')} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares} />
    </svg>
  );
}
