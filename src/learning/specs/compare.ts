import { at, leaders } from '../../core/lists';
import type { Icon, Spot } from '../display';
import { minusEquation } from '../equations';
import { dots, text } from '../icons';
import type { KeyedMessage, MessageValue } from '../message';
import type { Fit, PromptSpec } from '../prompt-spec';
import { hasWrongAnswer, mostFound, mostQuestion } from '../questions/comparison';
import { label, say } from '../questions/words';
import { gapQuestion } from './difference';

/** A player's score or hand, or what a cauldron or a house holds. */
export interface Amount {
  readonly count: number;
  readonly owner: Icon;
  readonly name: MessageValue;
  readonly spot?: Spot;
}

const litUp = (amounts: readonly Amount[]) => ({ lit: amounts.flatMap(({ spot }) => spot ?? []) });

export function mostSpec(ask: KeyedMessage, amounts: readonly Amount[], { level }: Fit): PromptSpec {
  const numbers = amounts.map(({ count }) => count);
  const largest = Math.max(...numbers);
  const items = amounts.map(({ count, owner, name, spot }, value) => ({
    value,
    spot,
    amount: count,
    icons: [owner, level <= 3 && count > 0 ? dots(count) : text(count)],
    label: label('amount', { name, amount: count }),
  }));
  const fact = { ...mostFound(numbers), marks: litUp(leaders(numbers).map((place) => at(amounts, place))) };
  return {
    numbers,
    largest,
    fact,
    questions: largest > 0 && hasWrongAnswer(numbers) ? [mostQuestion(ask, items)] : [],
  };
}

/** By how many does the highest lead the next? A tie, or a lead over nothing, asks nothing. */
export function leadSpec(ask: KeyedMessage, amounts: readonly Amount[], fit: Fit): PromptSpec {
  const pair = [...amounts].sort((a, b) => b.count - a.count).slice(0, 2);
  const [most = 0, next = 0] = pair.map(({ count }) => count);
  const lead = most - next;
  const shown = { figure: pair.flatMap(({ owner, count }) => [owner, text(count)]), marks: litUp(pair) };
  const question = gapQuestion({ say: ask, ...shown, equation: minusEquation(most, next, '?') }, next, most, fit);
  return {
    numbers: [most, next],
    largest: most,
    questions: lead > 0 && next > 0 ? [question] : [],
    fact: { say: say('fact.lead', { lead }), ...shown, equation: minusEquation(most, next, lead) },
  };
}
