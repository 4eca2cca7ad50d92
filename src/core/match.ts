import { last, range } from './lists';
import { resumeRng, type Rng } from './rng';
import { makeLastRound } from './rounds';
import { dieSides, type GameTypes, type Move, type Rules, type Step } from './rules';

/** The rules know no clock, so the moment at which the minutes ran out is written among the moves. */
export const TIME_UP = 'time-up';
export type LogEntry<G extends GameTypes = GameTypes> = Move<G> | typeof TIME_UP;

export interface Match<G extends GameTypes = GameTypes> {
  readonly log: readonly LogEntry<G>[];
  readonly state: G['state'];
  /** The position before the latest entry, and what that entry did. */
  readonly before: G['state'];
  readonly steps: readonly Step<G>[];
  readonly dice: readonly number[];
  /** How long the log was when a secret last came out. */
  readonly sealed: number;
}

/** `rng` is the one that set the position up; the match carries its stream on. */
export const startMatch = <G extends GameTypes>(state: G['state'], rng: Rng): Match<G> => ({
  log: [],
  state,
  before: state,
  steps: [],
  dice: rng.state(),
  sealed: 0,
});

export function play<G extends GameTypes>(rules: Rules<G>, match: Match<G>, entry: LogEntry<G>): Match<G> {
  const log = [...match.log, entry];
  const before = match.state;
  if (entry === TIME_UP) {
    return { ...match, log, before, steps: [], state: { ...before, rounds: makeLastRound(before.rounds) } };
  }
  if (!isLegal(rules, before, entry)) throw new Error(`Illegal move: ${JSON.stringify(entry)}`);
  const rng = resumeRng(match.dice);
  const steps = rules.apply(before, entry, rng);
  const sealed = steps.some((step) => rules.reveals?.(step)) ? log.length : match.sealed;
  return { log, before, steps, state: last(steps).state, dice: rng.state(), sealed };
}

export const replay = <G extends GameTypes>(rules: Rules<G>, start: Match<G>, log: readonly LogEntry<G>[]): Match<G> =>
  log.reduce((match, entry) => play(rules, match, entry), start);

export function isLegal<G extends GameTypes>(rules: Rules<G>, state: G['state'], { seat, action }: Move<G>): boolean {
  const faces = range(1, dieSides(rules, state));
  const isThrownDie = action.type === 'roll' && 'value' in action && faces.some((face) => face === action.value);
  const wanted = JSON.stringify(isThrownDie ? { type: 'roll' } : action);
  return rules.actions(state, seat).some((legal) => JSON.stringify(legal) === wanted);
}
