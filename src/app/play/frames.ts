import type { Narration } from '../../games/game';
import type { Beat } from '../../sitting/beat';
import type { Shot } from '../../sitting/screenplay';
import type { Sitting } from '../../sitting/sitting';
import type { Frame } from '../../ui/play/table';
import type { Pace } from './pace';

/** `news` holds the events since a child last tapped. */
export function frameOf(
  sitting: Sitting,
  shot: Shot,
  pace: Pace,
  news: readonly Narration[],
  previous: Frame | null,
): Frame {
  const { beat } = shot;
  // A new prompt leaves nothing of what came before it.
  const recent = beat.kind === 'question' ? [] : news;
  const isTimed = typeof pace === 'object';
  return {
    ...shot,
    display: keepingEquation(shot, previous),
    sitting,
    take: (previous?.take ?? 0) + (previous && isSameRung(previous.beat, beat) ? 0 : 1),
    news: recent.map(({ say }) => say),
    headline: recent.filter(({ isRoutine }) => !isRoutine).pop()?.say ?? null,
    countdown: beat.kind === 'call' && beat.children.length > 0 && isTimed ? pace.milliseconds / 1000 : null,
    offersNext: (beat.kind === 'conclusion' || beat.kind === 'event') && (isTimed ? pace.isSkippable : pace === 'tap'),
  };
}

/** The sum that she has just worked out stays in view while the board acts it out. */
function keepingEquation({ beat, display }: Shot, previous: Frame | null): Narration | null {
  const equation = previous?.beat.kind === 'conclusion' ? previous.display?.equation : undefined;
  return beat.kind === 'event' && display?.isRoutine && equation ? { ...display, equation } : display;
}

const isSameRung = (a: Beat, b: Beat): boolean =>
  a.kind === 'question' &&
  b.kind === 'question' &&
  a.asking.question === b.asking.question &&
  a.asking.isLed === b.asking.isLed &&
  a.rung.wrongTries === b.rung.wrongTries;
