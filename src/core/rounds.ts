import { seatsAfter, type Seat } from './seats';

/** Whose turn it is, and how near the match is to its limit. */
export interface Rounds {
  readonly seats: number;
  readonly first: Seat;
  readonly turn: Seat;
  readonly turnsPlayed: number;
  /** Counted from 1. */
  readonly round: number;
  readonly maxTurns: number | null;
  readonly maxRounds: number | null;
}

export interface RoundOptions {
  readonly first: Seat;
  readonly rounds: number | null;
}

export const startRounds = (seats: number, options: RoundOptions, maxTurns: number | null): Rounds => ({
  seats,
  first: options.first,
  turn: options.first,
  turnsPlayed: 0,
  round: 1,
  maxTurns,
  maxRounds: options.rounds,
});

/** Passes the turn to the next seat that can play, or returns null when a limit ends the match. */
export function passTurn(rounds: Rounds, canPlay: (seat: Seat) => boolean = () => true): Rounds | null {
  const turn = seatsAfter(rounds.seats, rounds.turn).find(canPlay) ?? rounds.turn;
  const placeInRound = (seat: Seat) => (seat - rounds.first + rounds.seats) % rounds.seats;
  const round = rounds.round + (placeInRound(turn) <= placeInRound(rounds.turn) ? 1 : 0);
  const turnsPlayed = rounds.turnsPlayed + 1;
  const isOver = turnsPlayed >= (rounds.maxTurns ?? Infinity) || round > (rounds.maxRounds ?? Infinity);
  return isOver ? null : { ...rounds, turn, round, turnsPlayed };
}

export const makeLastRound = (rounds: Rounds): Rounds => ({ ...rounds, maxRounds: rounds.round });
