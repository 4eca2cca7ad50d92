import { at, range } from '../../core/lists';
import { seatColour } from '../../core/seats';
import type { CountedMove } from '../caps/prompts/count';
import { moveTrigger } from '../caps/prompts/kinds';
import type { Moved } from '../caps/turn';
import type { Game } from '../game';
import { lastCircle, raceBoardOf } from './board';
import { rivalAt } from './moves';
import type { Race, RaceState } from './types';

export const raceTrigger: Game<Race>['trigger'] = (event, view) =>
  event.type === 'moved' ? moveTrigger(event, () => trackMove(event, view)) : null;

function trackMove(event: Moved, view: RaceState): CountedMove {
  const { seats } = view.rounds;
  const board = raceBoardOf(view);
  const stacks = range(1, board.track).flatMap((circle) => {
    const rival = rivalAt(view, circle);
    return rival ? [{ ...rival, circle, colour: seatColour(seats, rival.seat) }] : [];
  });
  return {
    ...event,
    colour: seatColour(seats, event.seat),
    lastCircle: lastCircle(board),
    wraps: false,
    taken: [...at(view.caps, event.seat), ...stacks.map(({ circle }) => circle)],
    rivals: stacks.filter(({ size }) => size === 1),
  };
}
