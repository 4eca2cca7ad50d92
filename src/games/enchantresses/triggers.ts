import { sum } from '../../core/lists';
import type { Seat } from '../../core/seats';
import type { PromptKind } from '../../learning/kinds';
import type { PromptSettings, PromptTrigger } from '../../learning/prompt';
import type { Game } from '../game';
import { askInPlay, DROP_KINDS, GIFT_KINDS, ONE_FEWER, SWAP_KINDS } from './prompts/play-kinds';
import { scoringPrompts, standingPrompts } from './prompts/scoring';
import type { Enchantresses } from './types';

/** The game's own arithmetic is the scoring, and a bluff needs a run of turns, so free play asks little before it. */
const ROUNDS_A_QUESTION = 3;

export const enchantressesTrigger: Game<Enchantresses>['trigger'] = (event, view) => {
  const { seats, round } = view.rounds;
  const isDue = ({ skills }: PromptSettings) => skills.length > 0 || round % ROUNDS_A_QUESTION === 1;
  const inPlay = <Source>(seat: Seat, kinds: readonly PromptKind<Source>[], source: Source, when = isDue) => ({
    seat,
    prompts: (settings: PromptSettings) => (when(settings) ? askInPlay(kinds, source, settings) : []),
  });
  const atTheEnd = (seat: Seat, prompts: PromptTrigger['prompts']) => ({
    seat,
    essential: true,
    isClosing: true,
    prompts,
  });

  switch (event.type) {
    case 'held':
    case 'offered': {
      // The turn has another question, so this one is kept for lessons about taking away.
      const { seat } = event;
      return inPlay(seat, [ONE_FEWER], { view, seat, other: seat }, ({ skills }) => skills[0] === 'subtract');
    }
    case 'dropped':
      return inPlay(event.seat, DROP_KINDS, { view, cauldron: event.cauldron, token: event.token });
    case 'gave':
      return inPlay(event.seat, GIFT_KINDS, { view, seat: event.seat, other: event.to });
    case 'partnered':
      return inPlay(event.seat, SWAP_KINDS, { view, seat: event.seat, other: event.partner });
    case 'scored':
      return atTheEnd(event.seat, (settings) => scoringPrompts(event.potion, view.scoring, settings, seats));
    case 'over': {
      if (event.winners.length === 0) return null;
      // The scores stand in for a die, so that it is not always the same child who compares them.
      const seat = sum(event.standing) % event.standing.length;
      return { ...atTheEnd(seat, (settings) => standingPrompts(event.standing, settings)), isForAnyone: true };
    }
    default:
      return null;
  }
};
