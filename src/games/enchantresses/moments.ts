import { sum } from '../../engine/lists';
import type { Seat } from '../../engine/seats';
import type { Brief, Moment } from '../../learning/prompt';
import type { Game } from '../game';
import { cauldronTasks } from './prompts/cauldrons';
import { afterGift, handsTask, oneFewer, standingPrompts } from './prompts/players';
import { scoringPrompts } from './prompts/scoring';
import { oneOf, type Task } from './prompts/task';
import type { Enchantresses } from './types';

export const enchantressesMoment: Game<Enchantresses>['moment'] = (event, view) => {
  switch (event.type) {
    case 'held':
      // The drop has its own question, so this one is kept for lessons about taking away.
      return inPlay(event.seat, (brief) =>
        brief.skills[0] === 'subtract' ? [oneFewer(view.handSizes, event.seat, brief)] : [],
      );
    case 'dropped':
      return inPlay(event.seat, (brief) => cauldronTasks(view.cauldronSizes, event.cauldron, event.token, brief));
    case 'gave':
      return inPlay(event.seat, (brief) => [
        oneFewer(view.handSizes, event.seat, brief),
        afterGift(view.handSizes, event.to, brief),
      ]);
    case 'partnered':
      return inPlay(event.seat, (brief) => [handsTask(view.handSizes, [event.seat, event.partner], brief)]);
    case 'scored':
      return atTheEnd(event.seat, (brief) => scoringPrompts(event.potion, view.scoring, brief));
    case 'over': {
      if (event.winners.length === 0) return null;
      // The scores stand in for a die, so that it is not always the same child who compares them.
      const seat = sum(event.standing) % event.standing.length;
      return atTheEnd(seat, (brief) => standingPrompts(event.standing, brief));
    }
    default:
      return null;
  }
};

const inPlay = (seat: Seat, tasks: (brief: Brief) => readonly Task[]): Moment => ({
  seat,
  shared: false,
  essential: false,
  prompts: (brief) => oneOf(tasks(brief), brief),
});

const atTheEnd = (seat: Seat, prompts: Moment['prompts']): Moment => ({ seat, shared: true, essential: true, prompts });
