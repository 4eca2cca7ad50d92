import { signal } from '@preact/signals';
import { GUEST } from '../../progress/store';
import { creditedChild } from '../../session/players';
import { playerAt } from '../../session/state';
import type { Frame } from '../../ui/child/play/table';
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
    watch(frame: Frame): void {
      rest();
      const action = actionOf(frame);
      if (action === null) return;
      topic = `${creditedChild(playerAt(frame.sitting, frame.seat)) ?? GUEST}/${action}`;
      const isGuided = frame.beat.kind === 'question' && frame.beat.rung.isGuided;
      isPointing.value = isGuided || !preferences.current.peek().met.includes(topic);
      if (frame.countdown === null) remindLater(MOST_REMINDERS);
    },
    /** She has done it herself, so it need not be shown unasked again. */
    noteDone(): void {
      const { met } = preferences.current.peek();
      if (topic !== null && !met.includes(topic)) preferences.change({ met: [...met, topic] });
    },
  };
}

function actionOf({ beat, decision, isCurtained, offersNext }: Frame): string | null {
  if (beat.kind === 'question') return beat.rung.input.kind;
  if (beat.kind === 'intro') return 'start';
  if (beat.kind === 'call' && beat.children.length > 0) return 'call';
  if (isCurtained) return 'reveal';
  return decision?.controls[0]?.play ?? (offersNext && beat.kind === 'conclusion' ? 'next' : null);
}
