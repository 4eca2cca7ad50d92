import type { Result } from '../learning/attempt';
import type { SavedQuiz, Session, Tally } from './state';

/** Sooner than this, she cannot have heard the question. */
const INSTANT_SECONDS = 1;
/** After this many instant misses, her instant taps are taken for tapping and not for answers. */
const RUN = 2;
const LONGEST_RUN = 3;

/**
 * How her first tap came. It goes by her earlier prompts and by the clock, never by whether this one is right: else a
 * run of taps would lose its misses and keep its lucky hits.
 */
export function paceOf(session: Session, quiz: SavedQuiz, tally: Tally | null): SavedQuiz['pace'] {
  const waited = session.seconds - (quiz.openedAt ?? -Infinity);
  // No time at all passes in a session that is played without a clock.
  if (waited <= 0 || waited >= INSTANT_SECONDS) return undefined;
  return (tally?.rush ?? 0) >= RUN ? 'hasty' : 'quick';
}

/** A child who is quick because she knows soon works it off, and one pause ends it. */
export function rushAfter({ rush = 0 }: Tally, pace: SavedQuiz['pace'], { outcome }: Result): number {
  if (!pace) return 0;
  return outcome === 'first-try' ? Math.max(0, rush - 1) : Math.min(LONGEST_RUN, rush + 1);
}
