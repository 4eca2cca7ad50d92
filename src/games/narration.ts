import type { Outcome } from '../core/rules';
import type { Seat } from '../core/seats';
import type { Display } from '../learning/display';
import { playerIcon } from '../learning/icons';
import { message, type KeyedMessage } from '../learning/message';

export function winnersMessage(winners: readonly Seat[]): KeyedMessage {
  const [first, second] = winners;
  if (first === undefined) return message('play:say.noWinner');
  if (second === undefined) return message('play:say.winner', { who: { seat: first } });
  if (winners.length > 2) return message('play:say.manyWinners');
  return message('play:say.twoWinners', { who: { seat: first }, other: { seat: second } });
}

export const narrateOutcome = ({ winners }: Outcome): Display => ({
  say: winnersMessage(winners),
  figure: winners.map(playerIcon),
});
