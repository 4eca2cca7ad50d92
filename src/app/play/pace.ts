import type { Shot } from '../../session/screenplay';
import type { Services } from '../../ui/kit/services';

/** How a beat that needs no answer comes to its end. */
export interface Wait {
  /** The least time that it stays. */
  readonly milliseconds: number;
  readonly forSpeech: boolean;
  /** It may be cut short with a "next" button. */
  readonly isSkippable: boolean;
}

/** `tap`: only a child moves it on. `none`: it passes unseen. */
export type Pace = Wait | 'tap' | 'none';

const BOT_PAUSE = 500;
const HOVER_PAUSE = 900;
const ROUTINE_PAUSE = 500;
const READING_PAUSE = 1600;
const SLOW = 2;

const challengeOf = ({ settings, preferences }: Services): number | 'untimed' =>
  settings.challenge ?? preferences.current.peek().challenge;

export function paceOf({ beat, display }: Shot, services: Services): Pace {
  const { pace } = services.preferences.current.peek();
  const hasNoPauses = services.settings.motion === 'off';
  const wait = (milliseconds: number, isWorthHearing = false): Wait => ({
    milliseconds: milliseconds * (pace === 'normal' ? 1 : SLOW),
    forSpeech: isWorthHearing,
    isSkippable: isWorthHearing,
  });

  switch (beat.kind) {
    case 'call': {
      if (beat.children.length === 0) return hasNoPauses ? 'none' : wait(HOVER_PAUSE);
      const challenge = challengeOf(services);
      return challenge === 'untimed' ? 'tap' : { milliseconds: challenge * 1000, forSpeech: false, isSkippable: false };
    }
    case 'bot':
      return hasNoPauses ? 'none' : wait(BOT_PAUSE);
    case 'conclusion':
      // Without pauses the equation would be gone before it was seen.
      return hasNoPauses || pace === 'tap' ? 'tap' : wait(READING_PAUSE, true);
    case 'event':
      if (hasNoPauses) return 'none';
      if (!display) return wait(beat.event.type === 'turn' ? 0 : ROUTINE_PAUSE);
      if (display.isRoutine) return wait(ROUTINE_PAUSE);
      return pace === 'tap' ? 'tap' : wait(READING_PAUSE, true);
    default:
      return 'tap';
  }
}
