import { at, last, leaders, repeat, sum, update } from '../../core/lists';
import { passTurn, startRounds } from '../../core/rounds';
import { rollDie, type Rules, type Step } from '../../core/rules';
import type { Seat } from '../../core/seats';
import { boardChoice, capActions, overStep, pendingOf, turnStep, YARD } from '../caps/turn';
import { isGoal, raceBoardOf } from './board';
import { landing, movable, passesBarrier, rivalAt, skipReason } from './moves';
import type { Race, RaceState } from './types';

export const raceRules: Rules<Race> = {
  setup(seats, options) {
    const board = raceBoardOf(boardChoice(options));
    const rounds = startRounds(seats, options, board.maxTurns);
    return {
      ...boardChoice(options),
      rounds,
      roll: null,
      outcome: null,
      caps: repeat(repeat(YARD, board.caps), seats),
    };
  },
  pending: pendingOf,
  actions: (state, seat) => capActions(state, seat, (roll) => movable(state, roll)),
  apply: (state, { action }, rng) =>
    action.type === 'roll'
      ? rollSteps(state, rollDie(action, rng, raceBoardOf(state).dieSides))
      : moveSteps(state, action.from),
  view: (state) => state,
  dieSides: (state) => raceBoardOf(state).dieSides,
};

const raceStanding = (state: RaceState): number[] => state.caps.map(sum);

function rollSteps(before: RaceState, roll: number): Step<Race>[] {
  const seat = before.rounds.turn;
  const state = { ...before, roll };
  const rolled: Step<Race> = { event: { type: 'rolled', seat, roll }, state };
  if (movable(state, roll).length > 0) return [rolled];
  return [rolled, { event: { type: 'skipped', seat, reason: skipReason(state, roll) }, state }, endTurn(state)];
}

export function moveSteps(before: RaceState, from: number): Step<Race>[] {
  const { roll } = before;
  const to = roll === null ? null : landing(before, from, roll);
  if (roll === null || typeof to !== 'number') throw new Error(`The cap on ${from} cannot move`);

  const seat = before.rounds.turn;
  const state = moveCap(before, seat, from, to);
  const steps: Step<Race>[] = [{ event: { type: 'moved', seat, from, roll, to }, state }];
  if (state.rules !== 'mini' && passesBarrier(before, from, roll))
    steps.push({ event: { type: 'leapt', seat, at: to }, state });
  steps.push(...landingSteps(state, from, to));
  return [...steps, endTurn(last(steps).state)];
}

function landingSteps(state: RaceState, from: number, to: number): Step<Race>[] {
  const board = raceBoardOf(state);
  const seat = state.rounds.turn;
  const rival = rivalAt(state, to);
  if (rival?.size === 1) {
    const event = { type: 'hit', seat, rival: rival.seat, from: rival.position } as const;
    return [{ event, state: moveCap(state, rival.seat, rival.position, YARD) }];
  }
  if (rival) {
    return [{ event: { type: 'bounced', seat, rival: rival.seat, from: to }, state: moveCap(state, seat, to, YARD) }];
  }
  if (isGoal(board, to) && !isGoal(board, from)) return [{ event: { type: 'home', seat, at: to }, state }];
  const isNewBarrier = to <= board.track && at(state.caps, seat).filter((cap) => cap === to).length === 2;
  return isNewBarrier ? [{ event: { type: 'barrier', seat, at: to }, state }] : [];
}

function moveCap(state: RaceState, seat: Seat, from: number, to: number): RaceState {
  return { ...state, caps: update(state.caps, seat, (own) => update(own, own.indexOf(from), () => to)) };
}

export function capsToWin(state: RaceState): number {
  const { rules, rounds } = state;
  return rules === 'mini' || (rules === 'short' && rounds.seats > 2) ? 1 : raceBoardOf(state).caps;
}

function endTurn(state: RaceState): Step<Race> {
  const board = raceBoardOf(state);
  const { turn } = state.rounds;
  const standing = raceStanding(state);
  const capsHome = at(state.caps, turn).filter((cap) => isGoal(board, cap)).length;
  if (capsHome >= capsToWin(state)) return overStep(state, { winners: [turn], standing });

  const rounds = passTurn(state.rounds);
  return rounds ? turnStep(state, rounds) : overStep(state, { winners: leaders(standing), standing, byLimit: true });
}
