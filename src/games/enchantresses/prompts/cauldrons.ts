import { COLOURS, type Colour } from '../../../core/seats';
import { sumEquation } from '../../../learning/equations';
import { frames } from '../../../learning/icons';
import { message } from '../../../learning/message';
import type { Fit, PromptSpec } from '../../../learning/prompt-spec';
import { countAll, numberQuestion, TO_TEN } from '../../../learning/questions/numbers';
import { leadSpec, mostSpec, type Amount } from '../../../learning/specs/compare';
import { countSpec } from '../../../learning/specs/count';
import { sumSpec } from '../../../learning/specs/sum';
import { cauldronSpot } from '../spots';
import { backs, cauldronIcon, say } from '../words';
import type { Drop } from './play-kinds';
import { suitsQuestion, verdictOn } from './sort';

const litUp = (...colours: readonly Colour[]) => ({ lit: colours.map(cauldronSpot) });

export const tokenSuits = ({ token, cauldron }: Drop): PromptSpec | null =>
  token && {
    numbers: [],
    largest: 0,
    questions: [suitsQuestion(token, cauldron, litUp(cauldron), false)],
    fact: verdictOn(token, cauldron),
  };

export function countInside({ view, cauldron }: Drop, fit: Fit): PromptSpec {
  const count = view.cauldronSizes[cauldron] + 1;
  return countSpec({ ask: { say: say('play.count'), figure: [backs(count)], marks: litUp(cauldron) }, count }, fit);
}

export function oneMore({ view, cauldron }: Drop, fit: Fit): PromptSpec {
  const count = view.cauldronSizes[cauldron];
  return sumSpec({ ask: { say: say('play.one-more', { count }), marks: litUp(cauldron) }, addends: [count, 1] }, fit);
}

/**
 * The fullest first. The cauldron that is about to change is left out, so that nothing asked is true only for a second;
 * but in a short brew two players fill only two, and it is counted with its new token.
 */
function compared({ view, cauldron }: Drop): (Amount & { readonly colour: Colour })[] {
  return COLOURS.filter((colour) => view.isBrew || colour !== cauldron)
    .map((colour) => ({
      colour,
      count: view.cauldronSizes[colour] + (colour === cauldron ? 1 : 0),
      owner: cauldronIcon(colour),
      name: message('scoring:option.cauldron', { colour: say(`colour.${colour}`) }),
      spot: cauldronSpot(colour),
    }))
    .sort((a, b) => b.count - a.count);
}

const fullestTwo = (drop: Drop) =>
  compared(drop)
    .slice(0, 2)
    .sort((a, b) => COLOURS.indexOf(a.colour) - COLOURS.indexOf(b.colour));

function together(words: string, amounts: readonly { colour: Colour; count: number }[], fit: Fit): PromptSpec {
  const colours = amounts.map(({ colour }) => colour);
  const ask = {
    say: say(words),
    ...(fit.level > 3 && { figure: colours.map(cauldronIcon) }),
    marks: litUp(...colours),
  };
  return sumSpec({ ask, addends: amounts.map(({ count }) => count) }, fit);
}

export const twoTogether = (drop: Drop, fit: Fit): PromptSpec => together('play.two-cauldrons', fullestTwo(drop), fit);

export function allTogether({ view }: Drop, fit: Fit): PromptSpec | null {
  const filled = COLOURS.map((colour) => ({ colour, count: view.cauldronSizes[colour] })).filter(
    ({ count }) => count > 0,
  );
  return filled.length > 2 ? together('play.all-cauldrons', filled, fit) : null;
}

export const fuller = (drop: Drop, fit: Fit): PromptSpec => mostSpec(say('play.fuller'), fullestTwo(drop), fit);

export const gap = (drop: Drop, fit: Fit): PromptSpec => leadSpec(say('play.gap'), fullestTwo(drop), fit);

export function fillToTen(drop: Drop): PromptSpec | null {
  const [fullest] = compared(drop);
  if (!fullest || fullest.count === 0 || fullest.count >= 10) return null;
  const { colour, count } = fullest;
  const numbers = [count, 10 - count];
  const marks = litUp(colour);
  const withFrame = { ...marks, aid: { kind: 'ten-frames', groups: [count] } } as const;
  const question = numberQuestion({
    answer: 10 - count,
    strip: TO_TEN,
    ask: {
      say: say('play.to-ten', { count }),
      figure: [cauldronIcon(colour)],
      equation: [count, '+', '?', '=', 10],
      marks,
    },
    hint: { say: say('ten.empty'), figure: [frames([count])], marks: withFrame },
    together: { ...countAll(10 - count), say: say('ten.count-empty'), figure: [frames([count])] },
  });
  const fact = { say: say('ten.made'), figure: [frames(numbers)], equation: sumEquation(numbers, 10), marks };
  return { numbers, largest: 10, questions: [question], fact };
}
