import { at, leaders } from '../../../core/lists';
import type { Icon, Spot } from '../../../learning/display';
import { comparison, minusEquation } from '../../../learning/equations';
import { dots, frames, text } from '../../../learning/icons';
import { LARGEST_NUMBER } from '../../../learning/kinds';
import { message, type KeyedMessage, type MessageValue } from '../../../learning/message';
import type { PromptSettings } from '../../../learning/prompt';
import { hasWrongAnswer, mostQuestion } from '../../../learning/questions/comparison';
import { say as sayCounting } from '../../../learning/questions/words';
import type { KindName } from './kinds';
import { pickNumber, walkFrom } from './questions';
import { say, type Task } from './task';

/** A player's score or hand, or a cauldron's tokens. */
export interface Amount {
  readonly count: number;
  readonly owner: Icon;
  readonly name: MessageValue;
  readonly spot: Spot;
}

function twoHighest(amounts: readonly Amount[]): readonly [Amount, Amount] {
  const ranked = [...amounts].sort((a, b) => b.count - a.count);
  return [at(ranked, 0), at(ranked, 1)];
}

export function mostTask(
  kind: KindName,
  { levels }: PromptSettings,
  amounts: readonly Amount[],
  ask: KeyedMessage,
): Task {
  const numbers = amounts.map(({ count }) => count);
  const best = leaders(numbers);
  const most = Math.max(...numbers);
  const isLevel = best.length === amounts.length;
  const next = Math.max(...numbers.filter((count) => isLevel || count < most));
  const items = amounts.map(({ count, owner, name }, value) => ({
    value,
    amount: count,
    icons: [owner, levels.compare <= 3 && count > 0 ? dots(count) : text(count)],
    label: message('scoring:option.amount', { name, amount: count }),
  }));
  const isOpen = most <= LARGEST_NUMBER[levels.compare] && most > 0 && hasWrongAnswer(numbers);
  const fact = {
    say: isLevel ? say('compare.same') : say('compare.more', { most, next }),
    equation: comparison(most, next),
    marks: { lit: best.map((place) => at(amounts, place).spot) },
  };
  return { kind, numbers, questions: isOpen ? [mostQuestion(ask, items)] : [], fact };
}

/** By how many the highest leads the next; a tie asks nothing. */
export function gapTask(
  kind: KindName,
  { levels }: PromptSettings,
  amounts: readonly Amount[],
  ask: KeyedMessage,
): Task {
  const pair = twoHighest(amounts);
  const [{ count: most }, { count: next }] = pair;
  const gap = most - next;
  const marks = { lit: pair.map(({ spot }) => spot) };
  const figure = pair.flatMap(({ owner, count }) => [owner, text(count)]);
  const help = { figure: [frames([next, gap])], equation: [next, '+', '?', '=', most] as const };
  const question = {
    answer: gap,
    equation: minusEquation(most, next, '?'),
    ask: { say: ask, figure, marks },
    hint: { say: sayCounting('hint.count-up', { from: next, to: most }), ...help },
    together: { say: say('compare.gap-together'), ...help, walk: walkFrom(0, gap) },
  };
  const fact = { say: say('compare.gap', { gap }), figure, equation: minusEquation(most, next, gap), marks };
  return { kind, numbers: [most, next], questions: gap > 0 ? pickNumber(levels.compare, question, most) : [], fact };
}
