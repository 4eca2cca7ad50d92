import { at } from '../../src/core/lists';
import { pick, type Rng } from '../../src/core/rng';
import { advance, type Command } from '../../src/session/advance';
import { beatOf, type Beat } from '../../src/session/phase';
import { startSitting } from '../../src/session/segments';
import type { Plan } from '../../src/session/plan';
import { gameOf, placeAt, shownView, type Sitting } from '../../src/session/state';
import type { Learner } from './learners';

/** One command, with the beat that it answered. */
export interface Played {
  readonly before: Sitting;
  readonly beat: Beat;
  readonly after: Sitting;
}

/**
 * Plays a sitting to its result. `learners` go by place in the plan. Children choose their moves as a gentle bot would,
 * and never call. `secondsOf` is the clock, for a sitting with a limit in minutes.
 */
export function* playSitting(
  plan: Plan,
  learners: readonly Learner[],
  rng: Rng,
  secondsOf?: (sitting: Sitting, beat: Beat) => number,
): Generator<Played> {
  let sitting = startSitting(plan);
  let answer: ReturnType<Learner['meet']> | null = null;
  let goal: number | null = null;

  function tapFor({ seat, asking, rung }: Extract<Beat, { kind: 'question' }>): number | 'done' {
    if (rung.isGuided) return at(rung.taps, 0);
    answer ??= at(learners, placeAt(sitting, seat)).meet(asking.prompt);
    goal ??= answer(at(asking.prompt.questions, asking.question), rung.wrongTries);
    const wanted = goal;
    if (rung.position !== null && rung.position !== wanted) return at(rung.taps, 0);
    goal = null;
    if (rung.position !== null) return 'done';
    return rung.taps.includes(wanted) ? wanted : pick(rung.taps, rng);
  }

  function commandFor(beat: Beat): Command {
    if (beat.kind === 'question') return { type: 'tap', tap: tapFor(beat) };
    answer = null;
    if (beat.kind !== 'choice') return { type: 'next' };
    const action = gameOf(sitting).bot.choose(shownView(sitting, beat.seat), beat.actions, 'gentle', rng);
    return { type: 'move', move: { seat: beat.seat, action } };
  }

  for (let beat = beatOf(sitting); beat.kind !== 'result'; beat = beatOf(sitting)) {
    const before = sitting;
    if (secondsOf) sitting = advance(sitting, { type: 'tick', seconds: secondsOf(sitting, beat) });
    sitting = advance(sitting, commandFor(beat));
    yield { before, beat, after: sitting };
  }
}
