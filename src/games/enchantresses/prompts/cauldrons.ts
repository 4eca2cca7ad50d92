import { COLOURS, type Colour } from '../../../core/seats';
import { sumEquation } from '../../../learning/equations';
import { frames } from '../../../learning/icons';
import { message } from '../../../learning/message';
import type { PromptSettings } from '../../../learning/prompt';
import { cauldronSpot } from '../spots';
import type { Token } from '../tokens';
import type { EnchantressesView } from '../types';
import { cauldronIcon } from '../words';
import { countTask, sumTask } from './arithmetic';
import { gapTask, mostTask, type Amount } from './compare';
import type { KindName } from './kinds';
import { backs, countAll, pickNumber } from './questions';
import { suitsQuestion, verdictOn } from './sort';
import { say, type Task } from './task';

type Sizes = EnchantressesView['cauldronSizes'];

const litUp = (...colours: readonly Colour[]) => ({ lit: colours.map(cauldronSpot) });

/** What can be asked as a token falls into `target`. `sizes` are from before; `token` is null unless all saw it. */
export function cauldronTasks(sizes: Sizes, target: Colour, token: Token | null, settings: PromptSettings): Task[] {
  const size = sizes[target];
  // The cauldron that is about to change is left out, so that nothing asked is true only for a second.
  const fullest = COLOURS.filter((colour) => colour !== target)
    .sort((a, b) => sizes[b] - sizes[a])
    .slice(0, 2);
  const pair = COLOURS.filter((colour) => fullest.includes(colour));
  const amounts = pair.map((colour) => amountIn(colour, sizes));
  const filled = COLOURS.filter((colour) => sizes[colour] > 0);
  const together = (kind: KindName, colours: readonly Colour[]) => {
    const ask = { say: say(`play.${kind}`), ...(settings.levels.add > 3 && { figure: colours.map(cauldronIcon) }) };
    return sumTask(
      kind,
      settings,
      colours.map((colour) => sizes[colour]),
      { ...ask, marks: litUp(...colours) },
    );
  };
  const howManyInside = { say: say('play.count'), figure: [backs(size + 1)], marks: litUp(target) };
  const oneMore = { say: say('play.one-more', { count: size }), marks: litUp(target) };
  return [
    ...(token ? [suitsTask(token, target)] : []),
    countTask('count-cauldron', settings, size + 1, howManyInside),
    ...(size > 0 ? [sumTask('one-more', settings, [size, 1], oneMore)] : []),
    ...(pair.every((colour) => filled.includes(colour)) ? [together('two-cauldrons', pair)] : []),
    ...(filled.length > 2 ? [together('all-cauldrons', filled)] : []),
    ...fullest.slice(0, 1).flatMap((colour) => fillToTen(settings, colour, sizes[colour])),
    mostTask('fuller-cauldron', settings, amounts, say('play.fuller')),
    gapTask('cauldron-gap', settings, amounts, say('play.gap')),
  ];
}

const amountIn = (colour: Colour, sizes: Sizes): Amount => ({
  count: sizes[colour],
  owner: cauldronIcon(colour),
  name: message('scoring:option.cauldron', { colour: say(`colour.${colour}`) }),
  spot: cauldronSpot(colour),
});

function suitsTask(token: Token, target: Colour): Task {
  const question = suitsQuestion(token, target, litUp(target), false);
  return { kind: 'token-suits', numbers: [], questions: [question], fact: verdictOn(token, target) };
}

function fillToTen({ levels }: PromptSettings, colour: Colour, size: number): Task[] {
  if (size === 0 || size >= 10) return [];
  const missing = 10 - size;
  const marks = litUp(colour);
  const equation = [size, '+', '?', '=', 10] as const;
  const questions = pickNumber(levels.add, {
    answer: missing,
    equation,
    ask: { say: say('play.to-ten', { count: size }), figure: [cauldronIcon(colour)], equation, marks },
    hint: { say: say('ten.empty'), figure: [frames([size])] },
    together: { ...countAll(missing), say: say('ten.count-empty'), figure: [frames([size])] },
  });
  const numbers = [size, missing];
  const fact = { say: say('ten.made'), figure: [frames(numbers)], equation: sumEquation(numbers, 10), marks };
  return [{ kind: 'fill-to-ten', numbers, questions, fact }];
}
