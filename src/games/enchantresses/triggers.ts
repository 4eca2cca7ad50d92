import { sum } from '../../core/lists';
import type { Seat } from '../../core/seats';
import type { PromptSettings, PromptTrigger } from '../../learning/prompt';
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

export const enchantressesTrigger: Game<Enchantresses>['trigger'] = (event, view) => {
  const { seats, round } = view.rounds;
  const isAskedRound = round % ROUNDS_A_QUESTION === 1;
  const inPlay = (seat: Seat, tasks: (settings: PromptSettings) => readonly Task[]): PromptTrigger => ({
    seat,
    shared: false,
    essential: false,
    prompts: (settings) => (isAskedRound || settings.skills.length > 0 ? chooseTask(tasks(settings), settings) : []),
  });

  switch (event.type) {
    case 'held':
    case 'offered':
      // The turn has another question, so this one is kept for lessons about taking away.
      return inPlay(event.seat, (settings) =>
        settings.skills[0] === 'subtract' ? [oneFewer(view.handSizes, event.seat, settings)] : [],
      );
    case 'dropped':
      return inPlay(event.seat, (settings) => [
        ...cauldronTasks(view.cauldronSizes, event.cauldron, event.token, settings),
        ...whatIfTasks(view, event.cauldron, settings),
      ]);
    case 'gave':
      return inPlay(event.seat, (settings) => [
        oneFewer(view.handSizes, event.seat, settings),
        afterGift(view.handSizes, event.to, settings),
      ]);
    case 'partnered':
      return inPlay(event.seat, (settings) => handsTasks(view.handSizes, [event.seat, event.partner], settings));
    case 'scored':
      return atTheEnd(event.seat, (settings) => scoringPrompts(event.potion, view.scoring, settings, seats));
    case 'over': {
      if (event.winners.length === 0) return null;
      // The scores stand in for a die, so that it is not always the same child who compares them.
      const seat = sum(event.standing) % event.standing.length;
      return atTheEnd(seat, (settings) => standingPrompts(event.standing, settings));
    }
    default:
      return null;
  }
};

const atTheEnd = (seat: Seat, prompts: PromptTrigger['prompts']): PromptTrigger => ({
  seat,
  shared: true,
  essential: true,
  prompts,
});
