import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n';
import type { Control } from '../../../session/view';
import { Button } from '../../kit/button';
import type { Pace } from './controller';
import { Icons } from './icons';
import { useWords } from './players';

interface Props {
  readonly calls: readonly Control[];
  readonly pace: Pace;
  readonly onCall: (call: Control) => void;
  readonly onDrop: () => void;
}

/** Digits sit in the same place on Russian and English keyboards. */
const keyOf = ({ actor }: Control) => String(Number(actor) + 1);

export function CallButtons({ calls, pace, onCall, onDrop }: Props) {
  const words = useWords();

  useEffect(() => {
    function onKey({ key, repeat }: KeyboardEvent): void {
      const call = calls.find((each) => keyOf(each) === key);
      if (call && !repeat) onCall(call);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <div class="calls">
      {typeof pace === 'string' ? (
        <Button icon="drop" look="go" isWorded label={t('play:label.drop')} play="drop" onPress={onDrop} />
      ) : (
        <Countdown seconds={pace.milliseconds / 1000} />
      )}
      {calls.map((call) => (
        <button
          key={call.actor}
          type="button"
          class="chunky chunky-plain call"
          data-play="call"
          aria-keyshortcuts={keyOf(call)}
          aria-label={words(call.label)}
          onClick={() => onCall(call)}
        >
          <Icons icons={call.icons} />
          <span>{t('play:label.call')}</span>
          <kbd aria-hidden="true" data-key={keyOf(call)} />
        </button>
      ))}
    </div>
  );
}

function Countdown({ seconds }: { readonly seconds: number }) {
  const [left, setLeft] = useState(Math.ceil(seconds));
  useEffect(() => {
    const timer = setInterval(() => setLeft((now) => Math.max(1, now - 1)), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class="countdown" role="timer" aria-label={t('play:label.secondsLeft', { count: left })}>
      <svg viewBox="0 0 36 36" aria-hidden="true">
        <circle
          cx="18"
          cy="18"
          r="15.9"
          style={{ strokeDashoffset: 100 - (100 * left) / seconds, animationDuration: `${seconds}s` }}
        />
      </svg>
      {left}
    </span>
  );
}
