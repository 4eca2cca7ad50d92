import { signal } from '@preact/signals';
import { GUEST } from '../../progress/store';
import type { View } from '../../session/view';
import { offersNext, type Pace } from '../../ui/child/play/controller';
import type { Services } from '../../ui/kit/services';

const IDLE_MILLISECONDS = 8000;
/** After these the guide waits quietly, since the child may have left the room. */
const MOST_REMINDERS = 2;

/** Decides when the guide's hand shows: the first time a child meets a kind of action, and when she is idle. */
export function openPointer({ preferences }: Services, remind: () => void) {
  const isPointing = signal(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let topic: string | null = null;

  function remindLater(remaining: number): void {
    if (remaining === 0) return;
    timer = setTimeout(() => {
      isPointing.value = true;
      remind();
      remindLater(remaining - 1);
    }, IDLE_MILLISECONDS);
  }

  function rest(): void {
    clearTimeout(timer);
    isPointing.value = false;
    topic = null;
  }

  return {
    isPointing,
    rest,
    watch(view: View, pace: Pace): void {
      rest();
      const action = actionOf(view, pace);
      if (action === null) return;
      topic = `${view.players[view.seat]?.person?.child ?? GUEST}/${action}`;
      isPointing.value = Boolean(view.prompt?.isGuided) || !preferences.current.peek().met.includes(topic);
      if (view.phase !== 'call' || pace === 'tap') remindLater(MOST_REMINDERS);
    },
    /** She has done it herself, so it need not be shown unasked again. */
    noteDone(): void {
      const { met } = preferences.current.peek();
      if (topic !== null && !met.includes(topic)) preferences.change({ met: [...met, topic] });
    },
  };
}

function actionOf(view: View, pace: Pace): string | null {
  const { phase, prompt, controls } = view;
  if (phase === 'intro') return 'start';
  return prompt?.inputKind ?? controls[0]?.play ?? (phase !== 'event' && offersNext(view, pace) ? 'next' : null);
}
