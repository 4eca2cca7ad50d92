import { useEffect, useState } from 'preact/hooks';
import type { Seat } from '../../../core/seats';
import { message } from '../../../learning/message';
import { t } from '../../../i18n/index';
import type { Command } from '../../../session/advance';
import type { Beat } from '../../../session/phase';
import { Button } from '../../kit/button';
import { useCast } from './cast';
import { Icons } from './icons';

interface Props {
  readonly beat: Extract<Beat, { kind: 'call' }>;
  readonly countdown: number | null;
  readonly onCommand: (command: Command) => void;
}

/** Digits sit in the same place on Russian and English keyboards. */
const keyOf = (seat: Seat) => String(seat + 1);

export function CallButtons({ beat, countdown, onCommand }: Props) {
  const { words } = useCast();
  const call = (seat: Seat) => onCommand({ type: 'move', move: { seat, action: beat.call } });

  useEffect(() => {
    function onKey({ key, repeat }: KeyboardEvent): void {
      const seat = beat.children.find((child) => keyOf(child) === key);
      if (seat !== undefined && !repeat) call(seat);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  return (
    <div class="calls">
      {countdown === null ? (
        <Button
          icon="drop"
          look="go"
          isWorded
          label={t('play:label.drop')}
          play="drop"
          onPress={() => onCommand({ type: 'next' })}
        />
      ) : (
        <Countdown seconds={countdown} />
      )}
      {beat.children.map((seat) => (
        <button
          key={seat}
          type="button"
          class="chunky chunky-plain call"
          data-play="call"
          aria-keyshortcuts={keyOf(seat)}
          aria-label={words(message('play:label.callBy', { who: { seat } }))}
          onClick={() => call(seat)}
        >
          <Icons icons={[{ kind: 'player', seat }]} />
          <span>{t('play:label.call')}</span>
          <kbd aria-hidden="true" data-key={keyOf(seat)} />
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
