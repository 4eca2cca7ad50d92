import { at, range } from '../../engine/lists';
import { seatColour } from '../../engine/seats';
import { moveMoment } from '../caps/prompts/move-moment';
import type { Game } from '../game';
import { lastCircle, RACE_BOARDS } from './board';
import { rivalAt } from './moves';
import type { Race } from './types';

export const raceMoment: Game<Race>['moment'] = (event, view) => {
  if (event.type !== 'moved') return null;
  const { seats } = view.rounds;
  const board = RACE_BOARDS[view.rules];
  const stacks = range(1, board.track).flatMap((circle) => {
    const rival = rivalAt(view, circle);
    return rival ? [{ ...rival, circle, colour: seatColour(seats, rival.seat) }] : [];
  });
  return moveMoment({
    ...event,
    colour: seatColour(seats, event.seat),
    lastCircle: lastCircle(board),
    wraps: false,
    taken: [...at(view.caps, event.seat), ...stacks.map(({ circle }) => circle)],
    rivals: stacks.filter(({ size }) => size === 1),
  });
};
