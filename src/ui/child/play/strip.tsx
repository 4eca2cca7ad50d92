import { t } from '../../../i18n';
import type { Control } from '../../../session/view';
import { useWords } from './players';

/** The longest strip that stays in one row on a phone. */
const ONE_ROW = 11;
/** And on a tablet. */
const ONE_WIDE_ROW = 21;

interface Props {
  readonly cells: readonly Control[];
  readonly isWalk: boolean;
  readonly onPress: (control: Control) => void;
}

/** The boards are loops, but number sense grows on a straight, evenly spaced line. */
export function Strip({ cells, isWalk, onPress }: Props) {
  const words = useWords();
  return (
    <div
      class="strip"
      role="group"
      aria-label={t('play:label.strip')}
      data-long={cells.length > ONE_WIDE_ROW}
      data-walk={isWalk}
      style={{ '--cells': cells.length, '--narrow-cells': cells.length > ONE_ROW ? 10 : cells.length }}
    >
      {cells.map((cell) => (
        <button
          key={words(cell.label)}
          type="button"
          class="cell"
          data-play={cell.play}
          data-state={cell.state}
          aria-current={cell.state === (isWalk ? 'here' : 'origin') ? 'location' : undefined}
          disabled={!cell.isEnabled}
          onClick={() => onPress(cell)}
        >
          {words(cell.label)}
        </button>
      ))}
    </div>
  );
}
