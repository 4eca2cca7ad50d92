import type { Level, Skill } from './skills';
import type { Slip } from './slips';

export const OUTCOMES = ['first-try', 'hinted', 'shown', 'helped'] as const;
export type AttemptOutcome = (typeof OUTCOMES)[number];

/** How one prompt went. */
export interface Result {
  readonly kind: string;
  readonly skill: Skill;
  readonly level: Level;
  readonly numbers: readonly number[];
  readonly outcome: AttemptOutcome;
  /** The right answer to, and the answers given for, the first question that she missed, or else the last. */
  readonly expected: number;
  readonly given: readonly number[];
  /** For a set, an order or a stroke: the answers themselves, of which `expected` and `given` hold a numeric summary. */
  readonly detail?: { readonly expected: readonly number[]; readonly given: readonly (readonly number[])[] };
  /** The slips that would explain her first wrong answer, out of the `chances` that the prompt gave. */
  readonly slips: readonly Slip[];
  readonly chances: readonly Slip[];
  /** A blind guess would have been right one time in this many. Answers from release 0.1 do not say. */
  readonly choices?: number;
  /** Tapped at once, in a run of instant wrong taps. Right or wrong, it shows nothing. */
  readonly isHasty?: true;
}

/** Append-only. `session` and `index` together are its id, so storing it twice counts it once. */
export interface Attempt extends Result {
  readonly session: string;
  readonly index: number;
  readonly child: string;
  /** Seconds since 1970. */
  readonly at: number;
}
