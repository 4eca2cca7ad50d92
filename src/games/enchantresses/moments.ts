import { sum } from '../../core/lists';
import type { Seat } from '../../core/seats';
import type { Brief, Moment } from '../../learning/prompt';
import type { Game } from '../game';
import { cauldronTasks } from './prompts/cauldrons';
import { chooseTask } from './prompts/choose-task';
import { afterGift, handsTasks, oneFewer, standingPrompts } from './prompts/players';
import { scoringPrompts } from './prompts/scoring';
import type { Task } from './prompts/task';
import { whatIfTasks } from './prompts/what-if';
import type { Enchantresses } from './types';

/** The game's own arithmetic is the scoring, and a bluff needs a run of turns, so free play asks little before it. */
const ROUNDS_A_QUESTION = 3;

export const enchantressesMoment: Game<Enchantresses>['moment'] = (event, view) => {
  const { seats, round } = view.rounds;
  const isAskedRound = round % ROUNDS_A_QUESTION === 1;
  const inPlay = (seat: Seat, tasks: (brief: Brief) => readonly Task[]): Moment => ({
    seat,
    shared: false,
    essential: false,
    prompts: (brief) => (isAskedRound || brief.skills.length > 0 ? chooseTask(tasks(brief), brief) : []),
  });

  switch (event.type) {
    case 'held':
    case 'offered':
      // The turn has another question, so this one is kept for lessons about taking away.
      return inPlay(event.seat, (brief) =>
        brief.skills[0] === 'subtract' ? [oneFewer(view.handSizes, event.seat, brief)] : [],
      );
    case 'dropped':
      return inPlay(event.seat, (brief) => [
        ...cauldronTasks(view.cauldronSizes, event.cauldron, event.token, brief),
        ...whatIfTasks(view, event.cauldron, brief),
      ]);
    case 'gave':
      return inPlay(event.seat, (brief) => [
        oneFewer(view.handSizes, event.seat, brief),
        afterGift(view.handSizes, event.to, brief),
      ]);
    case 'partnered':
      return inPlay(event.seat, (brief) => handsTasks(view.handSizes, [event.seat, event.partner], brief));
    case 'scored':
      return atTheEnd(event.seat, (brief) => scoringPrompts(event.potion, view.scoring, brief, seats));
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

const atTheEnd = (seat: Seat, prompts: Moment['prompts']): Moment => ({ seat, shared: true, essential: true, prompts });
