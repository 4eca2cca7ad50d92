import { t } from '../../../i18n';
import type { LimitView } from '../../../session/view';
import { Glyph, IconView } from '../../kit/pictures';

/** As many as she can take in at a glance. */
const COUNTED_ROUNDS = 5;
/** A limit that is this far off will most likely never be met. */
const SHOWN_BELOW = 0.6;

/** A ring that runs out as a limit comes near, and then a dot for each round that is left. */
export function LimitGauge({ limit: { rounds, share } }: { readonly limit: LimitView }) {
  const isCounted = rounds !== null && rounds <= COUNTED_ROUNDS;
  if (!isCounted && share > SHOWN_BELOW) return null;
  const label =
    rounds === 1
      ? t('play:say.lastRound')
      : isCounted
        ? t('play:say.roundsLeft', { count: rounds })
        : t('play:label.limit');
  return (
    <span class="limit" role="img" aria-label={label} data-near={isCounted}>
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle cx="18" cy="18" r="15.9" style={{ strokeDashoffset: 100 - 100 * share }} />
      </svg>
      {isCounted ? <IconView icon={{ kind: 'die', value: rounds }} /> : <Glyph name="clock" />}
    </span>
  );
}
