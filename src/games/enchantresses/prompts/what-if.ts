import { at, sum } from '../../../core/lists';
import { COLOURS } from '../../../core/seats';
import type { Icon } from '../../../learning/display';
import { frames, text } from '../../../learning/icons';
import type { Slips } from '../../../learning/prompt';
import type { Fit, PromptSpec } from '../../../learning/prompt-spec';
import { takeSpec } from '../../../learning/specs/difference';
import { sumSpec } from '../../../learning/specs/sum';
import { PRINCE_SPOT } from '../spots';
import { backs, cauldronIcon, say, tokenIcon } from '../words';
import { hairRule } from './hair';
import type { Drop } from './play-kinds';

/**
 * A match gives a child only one potion to score, so the scoring's last steps are also tried on an imagined one. Its
 * numbers are stirred from what everyone can see, and say nothing of what the cauldron really holds.
 */
const stirred = ({ view, cauldron }: Drop, { turn }: Fit): number =>
  sum(Object.values(view.cauldronSizes)) + Math.floor(turn / 3) + COLOURS.indexOf(cauldron);

export function whatIfHair(drop: Drop, fit: Fit): PromptSpec | null {
  const {
    view: { scoring },
    cauldron: target,
  } = drop;
  if (scoring === 'count') return null;
  const stir = stirred(drop, fit);
  const { worth, rule, figure: hairFigure } = hairRule('prince', scoring);
  const room = (scoring !== 'small-strength' && fit.level > 3 ? 20 : 10) - worth;
  const total = room - (stir % (room - 1));
  const hair: Icon = { kind: 'hair', hair: 'prince' };
  const response = { say: say('slip.left-out-hair', { rule }), figure: hairFigure };
  const figure = fit.level > 3 ? [cauldronIcon(target), text(total), text('←'), hair] : undefined;
  const marks = { lit: [PRINCE_SPOT] };
  const ask = { say: say('play.what-if-hair', { total, rule }), marks, ...(figure && { figure }) };
  return sumSpec({ ask, addends: [total, worth], slips: [{ slip: 'left-out-hair', answer: total, response }] }, fit);
}

export function whatIfWrong(drop: Drop, fit: Fit): PromptSpec | null {
  const {
    view: { scoring },
    cauldron: target,
  } = drop;
  if (scoring === 'count') return null;
  const stir = stirred(drop, fit);
  const isSmall = scoring === 'small-strength' || fit.level <= 3;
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
  return takeSpec({ ask, from: total, taken, slips }, fit);
}
