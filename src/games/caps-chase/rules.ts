import { last, repeat } from '../../core/lists';
import { passTurn, startRounds } from '../../core/rounds';
import { rollDie, type Rules, type Step } from '../../core/rules';
import { allSeats, seatsAfter } from '../../core/seats';
import { boardChoice, capActions, overStep, pendingOf, turnStep } from '../caps/turn';
import { CHASE_BOARDS } from './board';
import { movable, moveSteps } from './move';
import { chaseStanding, freeCaps, outcomeByStanding } from './standing';
import type { Chase, ChaseState } from './types';

export const chaseRules: Rules<Chase> = {
  setup: (seats, options) => ({
    ...boardChoice(options),
    rounds: startRounds(seats, options, CHASE_BOARDS[options.rules].maxTurns),
    roll: null,
    outcome: null,
    stacks: [],
    yards: repeat(CHASE_BOARDS[options.rules].caps, seats),
    houses: repeat([], seats),
  }),
  pending: pendingOf,
  actions: (state, seat) => capActions(state, seat, () => movable(state)),
  apply(state, { seat, action }, rng) {
    if (action.type === 'roll') {
      const roll = rollDie(action, rng);
      return [{ event: { type: 'rolled', seat, roll }, state: { ...state, roll } }];
    }
    if (state.roll === null) throw new Error('A cap moves only after the roll');
    const steps = moveSteps(state, action.from, state.roll);
    return [...steps, ...endTurn(last(steps).state)];
  },
  view: (state) => state,
};

function endTurn(state: ChaseState): Step<Chase>[] {
  const { seats, turn } = state.rounds;
  const playing = allSeats(seats).filter((seat) => freeCaps(state, seat) > 0);
  const hasCaught = playing.length < seats || state.houses.some((house) => house.length > 0);
  if (state.rules === 'mini' && hasCaught)
    return [overStep(state, { winners: [turn], standing: chaseStanding(state) })];
  if (state.rules === 'short' && playing.length < seats) return [overStep(state, outcomeByStanding(state))];
  if (playing.length === 1) return [overStep(state, { winners: playing, standing: chaseStanding(state) })];

  const rounds = passTurn(state.rounds, (seat) => playing.includes(seat));
  if (!rounds) return [overStep(state, { ...outcomeByStanding(state), byLimit: true })];
  const others = seatsAfter(seats, turn);
  const passedOver = others.slice(0, others.indexOf(rounds.turn));
  return [
    ...passedOver.map((seat): Step<Chase> => ({ event: { type: 'passed-over', seat }, state })),
    turnStep(state, rounds),
  ];
}
