import type { Outcome } from '../engine/rules';
import type { Seat } from '../engine/seats';
import type { Display } from '../learning/display';
import { playerFace } from '../learning/faces';
import { line, type KeyedLine } from '../learning/line';

export function winnersLine(winners: readonly Seat[]): KeyedLine {
  const [first, second] = winners;
  if (first === undefined) return line('play:say.noWinner');
  if (second === undefined) return line('play:say.winner', { who: { seat: first } });
  if (winners.length > 2) return line('play:say.manyWinners');
  return line('play:say.twoWinners', { who: { seat: first }, other: { seat: second } });
}

export const narrateOutcome = ({ winners }: Outcome): Display => ({
  say: winnersLine(winners),
  figure: winners.map(playerFace),
});
