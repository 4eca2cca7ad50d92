import { at, sum } from '../../../core/lists';
import { COLOURS, type Colour } from '../../../core/seats';
import type { Icon } from '../../../learning/display';
import { frames, text } from '../../../learning/icons';
import type { PromptSettings, Slips } from '../../../learning/prompt';
import type { Scoring } from '../tokens';
import type { EnchantressesView } from '../types';
import { cauldronIcon, tokenIcon } from '../words';
import { sumTask, takeTask } from './arithmetic';
import { hairRule } from './hair';
import { backs } from './questions';
import { say, type Task } from './task';

/**
 * A match gives a child only one potion to score, so the scoring's last steps are also tried on an imagined one. Its
 * numbers are stirred from what everyone can see, and say nothing of what the cauldron really holds.
 */
export function whatIfTasks(
  { scoring, cauldronSizes }: EnchantressesView,
  target: Colour,
  settings: PromptSettings,
): Task[] {
  if (scoring === 'count') return [];
  const stir = sum(Object.values(cauldronSizes)) + Math.floor(settings.asked / 3) + COLOURS.indexOf(target);
  return [wrongTokens(scoring, target, stir, settings), princesHair(scoring, target, stir, settings)];
}

function princesHair(scoring: Scoring, target: Colour, stir: number, settings: PromptSettings): Task {
  const { worth, rule, figure: hairFigure } = hairRule('prince', scoring);
  const room = (scoring === 'strength' && settings.levels.add > 3 ? 20 : 10) - worth;
  const total = room - (stir % (room - 1));
  const hair: Icon = { kind: 'hair', hair: 'prince' };
  const response = { say: say('slip.left-out-hair', { rule }), figure: hairFigure };
  const figure = settings.levels.add > 3 ? [cauldronIcon(target), text(total), text('←'), hair] : undefined;
  const ask = { say: say('play.what-if-hair', { total, rule }), ...(figure && { figure }) };
  return sumTask('what-if-hair', settings, [total, worth], ask, [{ slip: 'left-out-hair', answer: total, response }]);
}

function wrongTokens(scoring: Scoring, target: Colour, stir: number, settings: PromptSettings): Task {
  const isSmall = scoring === 'small-strength' || settings.levels.subtract <= 3;
  const total = isSmall ? 6 + (stir % 3) : 10 + (stir % 7);
  const strengths = isSmall ? [3, 2].slice(stir % 2) : [2 + (stir % 3), 3, 2].slice(0, 2 + (stir % 2));
  const strangers = COLOURS.filter((colour) => colour !== target);
  const tokens = strengths.map((strength, place) => tokenIcon({ colour: at(strangers, place), strength }, false));
  const taken = tokens.length;

  const potion: Icon[] = [cauldronIcon(target), text(total)];
  const kept = { say: say('slip.no-take-away'), figure: [frames([total], taken)] };
  const slips: Slips = [
    { slip: 'no-take-away', answer: total, response: kept },
    { slip: 'no-take-away', answer: total + taken, response: kept },
    {
      slip: 'took-strengths',
      answer: total - sum(strengths),
      response: { say: say('slip.took-strengths'), figure: [...potion, text('−'), backs(taken)] },
    },
  ];
  const ask = { say: say('play.what-if-wrong', { total }), figure: [...potion, text('←'), ...tokens] };
  return takeTask('what-if-wrong', settings, [total, taken], ask, slips);
}
