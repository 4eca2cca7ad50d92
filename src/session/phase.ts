import type { GameTypes } from '../core/rules';
import type { Seat } from '../core/seats';
import type { Display } from '../learning/display';
import { isAnswered, rungOf, type Asking, type Rung } from '../learning/ladder';
import { isPerson } from './players';
import { askingOf } from './quiz';
import { gameOf, playerAt, type Sitting } from './state';

type Action = GameTypes['action'];

/** What the sitting waits for. Each names the commands of `advance` that answer it. */
export type Beat =
  /** `next` begins the part. */
  | { readonly kind: 'intro' }
  /** `tap`. */
  | { readonly kind: 'question'; readonly seat: Seat; readonly asking: Asking; readonly rung: Rung }
  /** `next`, once it has been seen. */
  | { readonly kind: 'conclusion'; readonly seat: Seat; readonly display: Display; readonly isEarned: boolean }
  /** `next`, once it has been acted out. `after` is the table's view. */
  | { readonly kind: 'event'; readonly event: GameTypes['event']; readonly after: unknown }
  /** `move`. */
  | { readonly kind: 'choice'; readonly seat: Seat; readonly actions: readonly Action[] }
  /** `next` makes the bot's move. */
  | { readonly kind: 'bot'; readonly seat: Seat }
  /** `move` by one of `children`; or `next` when their time is up, and only then may a bot call. */
  | { readonly kind: 'call'; readonly holder: Seat; readonly children: readonly Seat[]; readonly call: Action }
  | { readonly kind: 'result' };

export function beatOf(sitting: Sitting): Beat {
  const { match, quiz } = sitting;
  const { rules } = gameOf(sitting);
  if (sitting.isFinished) return { kind: 'result' };
  if (!sitting.isBegun) return { kind: 'intro' };

  if (quiz) {
    const asking = askingOf(sitting, quiz);
    const { conclusion, questions } = asking.prompt;
    return isAnswered(asking)
      ? { kind: 'conclusion', seat: quiz.seat, display: conclusion, isEarned: questions.length > 0 }
      : { kind: 'question', seat: quiz.seat, asking, rung: rungOf(asking) };
  }

  const step = match.steps[sitting.shown];
  if (step) return { kind: 'event', event: step.event, after: rules.view(step.state, 'table') };

  const pending = rules.pending(match.state);
  const isChild = (seat: Seat) => isPerson(playerAt(sitting, seat));
  switch (pending.kind) {
    case 'over':
      return { kind: 'result' };
    case 'call':
      return {
        kind: 'call',
        holder: pending.lapse.seat,
        children: pending.callers.filter(isChild),
        call: pending.call,
      };
    case 'turn': {
      const { seat } = pending;
      return isChild(seat)
        ? { kind: 'choice', seat, actions: rules.actions(match.state, seat) }
        : { kind: 'bot', seat };
    }
  }
}
