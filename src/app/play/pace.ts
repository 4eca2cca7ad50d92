import type { View } from '../../session/view';
import type { Pace, Wait } from '../../ui/child/play/controller';
import type { Services } from '../../ui/kit/services';

const BOT_PAUSE = 500;
const HOVER_PAUSE = 900;
const ROUTINE_PAUSE = 500;
const READING_PAUSE = 1600;
/** Long enough for the things on the table to act the answer out. */
const TASK_PAUSE = 2600;
const SLOW = 2;

export function paceOf(
  { phase, display, event, controls, room, tasks }: View,
  { settings, preferences }: Services,
): Pace {
  const { pace, challenge: usualChallenge } = preferences.current.peek();
  const hasNoPauses = settings.motion === 'off';
  const wait = (milliseconds: number, forSpeech = false): Wait => ({
    milliseconds: milliseconds * (pace === 'normal' ? 1 : SLOW),
    forSpeech,
  });

  switch (phase) {
    case 'call': {
      if (controls.length === 0) return hasNoPauses ? 'none' : wait(HOVER_PAUSE);
      const challenge = settings.challenge ?? usualChallenge;
      return challenge === 'untimed' ? 'tap' : { milliseconds: challenge * 1000, forSpeech: false };
    }
    case 'wait':
      return hasNoPauses ? 'none' : wait(BOT_PAUSE, display !== null);
    case 'praise':
    case 'fact':
      // Without pauses the equation would be gone before it was seen.
      // And a room's teacher has something to say about each task.
      return hasNoPauses || pace === 'tap' || (room && tasks) ? 'tap' : wait(tasks ? TASK_PAUSE : READING_PAUSE, true);
    case 'event':
      if (hasNoPauses) return 'none';
      if (!display) return wait(event?.event.type === 'turn' ? 0 : ROUTINE_PAUSE);
      if (display.isRoutine) return wait(ROUTINE_PAUSE);
      return pace === 'tap' ? 'tap' : wait(READING_PAUSE, true);
    default:
      return 'tap';
  }
}
