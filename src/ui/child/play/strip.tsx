import type { Rung } from '../../../learning/ladder';
import type { Strip as StripInput } from '../../../learning/prompt';
import { t } from '../../../i18n/index';
import type { Command } from '../../../session/advance';
import { Button } from '../../kit/button';
import type { Press } from './presses';

/** The longest strip that stays in one row on a phone. */
const ONE_ROW = 11;
/** And on a tablet. */
const ONE_WIDE_ROW = 21;

interface Props {
  readonly strip: StripInput;
  readonly rung: Rung;
  readonly presses: readonly Press[];
  readonly onCommand: (command: Command) => void;
}

/** The boards are loops, but number sense grows on a straight, evenly spaced line. */
export function Strip({ strip, rung, presses, onCommand }: Props) {
  const { position, taps } = rung;
  const isWalked = (value: number) =>
    position !== null && strip.origin !== undefined && (value - strip.origin) * (position - value) > 0;
  const stateOf = (value: number) =>
    value === position ? 'here' : value === strip.origin ? 'origin' : isWalked(value) ? 'walked' : undefined;

  return (
    <>
      <div
        class="strip"
        role="group"
        aria-label={t('play:label.strip')}
        data-long={presses.length > ONE_WIDE_ROW}
        data-walk={position !== null}
        style={{ '--cells': presses.length, '--narrow-cells': presses.length > ONE_ROW ? 10 : presses.length }}
      >
        {presses.map(({ command, isEnabled }, index) => (
          <button
            key={strip.from + index}
            type="button"
            class="cell"
            data-play="answer"
            data-state={stateOf(strip.from + index)}
            aria-current={strip.from + index === (position ?? strip.origin) ? 'location' : undefined}
            disabled={!isEnabled}
            onClick={() => onCommand(command)}
          >
            {strip.from + index}
          </button>
        ))}
      </div>
      {position !== null && (
        <Button
          icon="check"
          look="go"
          label={t('play:label.done')}
          play="done"
          isDisabled={!taps.includes('done')}
          onPress={() => onCommand({ type: 'tap', tap: 'done' })}
        />
      )}
    </>
  );
}
