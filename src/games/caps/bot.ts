import { at, leaders, range, sum } from '../../core/lists';
import { chance, pick } from '../../core/rng';
import type { GameTypes } from '../../core/rules';
import { allSeats, seatsAfter, type Seat } from '../../core/seats';
import type { Bot } from '../game';
import type { CapAction, CapState } from './turn';

/** How often a gentle bot so much as considers a capture that it could avoid. */
const GENTLE_BOLDNESS = 0.15;
const WIN = 1000;

/** What a cap game tells its bots. `movable` and `after` concern the seat on turn. */
export interface Judgement<S extends CapState> {
  dieSides?(state: S): number;
  movable(state: S, roll: number): readonly number[];
  after(state: S, from: number, roll: number): S;
  /** How well a seat stands; it drops when a rival's move harms her. */
  worth(state: S, seat: Seat): number;
}

type CapTypes<S extends CapState> = GameTypes & { action: CapAction; view: S };

export function capBot<S extends CapState>(judge: Judgement<S>): Pick<Bot<CapTypes<S>>, 'choose'> {
  /** What `seat` can expect to lose if every rival, on each roll, makes the move that harms her most. */
  function danger(state: S, seat: Seat): number {
    const worth = judge.worth(state, seat);
    const rolls = range(1, judge.dieSides?.(state) ?? 6);
    const losses = seatsAfter(state.rounds.seats, seat).flatMap((turn) => {
      const theirs = { ...state, rounds: { ...state.rounds, turn } };
      const loss = (from: number, roll: number) => worth - judge.worth(judge.after(theirs, from, roll), seat);
      return rolls.map((roll) => Math.max(0, ...judge.movable(theirs, roll).map((from) => loss(from, roll))));
    });
    return sum(losses) / rolls.length;
  }

  function lead(state: S, seat: Seat): number {
    if (state.outcome) return state.outcome.winners.includes(seat) ? WIN / state.outcome.winners.length : -WIN;
    const rivals = seatsAfter(state.rounds.seats, seat).map((rival) => judge.worth(state, rival));
    return judge.worth(state, seat) - danger(state, seat) - sum(rivals) / rivals.length;
  }

  return {
    choose(view, actions, style, rng) {
      const { roll } = view;
      if (roll === null || actions.length === 1) return at(actions, 0);
      const { seats, turn } = view.rounds;
      const moves = actions.flatMap((action) =>
        action.type === 'move' ? [{ action, state: judge.after(view, action.from, roll) }] : [],
      );
      const harms = (state: S) =>
        allSeats(seats).some((seat) => seat !== turn && judge.worth(state, seat) < judge.worth(view, seat));
      const kind = moves.filter(({ state }) => !harms(state));
      const spares = style === 'gentle' && kind.length > 0 && !chance(GENTLE_BOLDNESS, rng);
      const choices = spares ? kind : moves;
      const scores = choices.map(({ state }) => (style === 'keen' ? lead(state, turn) : judge.worth(state, turn)));
      return at(choices, pick(leaders(scores), rng)).action;
    },
  };
}
