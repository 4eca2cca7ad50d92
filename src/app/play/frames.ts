import type { Narration } from '../../games/game';
import type { Marks } from '../../learning/display';
import type { Beat } from '../../session/phase';
import type { Shot } from '../../session/screenplay';
import { playerAt, seatsOf, type Sitting } from '../../session/state';
import type { Picture } from '../../render/contract';
import type { Frame } from '../../ui/child/play/table';
import type { Pace } from './pace';
import type { TableState } from './table-state';

export const pictureOf = (sitting: Sitting, view: Picture['view'], marks: Marks = {}): Picture => ({
  view,
  marks,
  avatars: seatsOf(sitting).map((seat) => playerAt(sitting, seat).avatar),
});

export function frameOf({ sitting, shot, news }: TableState, pace: Pace, previous: Frame | null): Frame {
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
