import { sum } from '../../../core/lists';
import type { Icon, KeyedDisplay } from '../../../learning/display';
import { minusEquation, sumEquation } from '../../../learning/equations';
import { frames, text } from '../../../learning/icons';
import type { KeyedMessage } from '../../../learning/message';
import { gapQuestion, howManyQuestion, matchQuestion, sumQuestion } from '../../../learning/questions/amounts';
import type { Question } from '../../../learning/prompt';
import { hasWrongAnswer, mostFound, mostQuestion, type Compared } from '../../../learning/questions/comparison';
import { say } from '../../../learning/questions/words';
import type { Draft } from './draft';

/** Things to count or add up, away from the track. */
export interface Tally {
  readonly words: KeyedMessage;
  readonly things: readonly Icon[];
  readonly parts: readonly number[];
}

function allCounted({ things, parts }: Tally): Omit<Draft, 'questions'> {
  const total = sum(parts);
  const done = { say: say('done.all', { total }), figure: [...things, text('='), text(total)] };
  return { numbers: parts, largest: total, done };
}

/** A walk would put out the pips of two dice at once, so counting together goes by one ten-frame. */
const inOneFrame = (question: Question, { parts }: Tally): Question => ({
  ...question,
  together: { ...question.together, figure: [frames(parts)] },
});

export const matchTally = (tally: Tally, turn: number): Draft => ({
  ...allCounted(tally),
  questions: [inOneFrame(matchQuestion(tally.words, tally.things, sum(tally.parts), turn), tally)],
});

export const countTally = (tally: Tally): Draft => ({
  ...allCounted(tally),
  questions: [inOneFrame(howManyQuestion({ say: tally.words, figure: tally.things }, sum(tally.parts)), tally)],
});

function totalOf({ things, parts }: Tally): KeyedDisplay {
  const total = sum(parts);
  const [a, b] = parts;
  const isPair = parts.length === 2 && a !== undefined && b !== undefined;
  return {
    say: isPair ? say('done.added', { a, b, total }) : say('done.all', { total }),
    figure: things,
    equation: sumEquation(parts, total),
  };
}

export function addTally(tally: Tally): Draft | null {
  const { words, things, parts } = tally;
  if (parts.length < 2) return null;
  const questions = [inOneFrame(sumQuestion({ say: words, figure: things }, parts), tally)];
  return { numbers: parts, largest: sum(parts), questions, done: totalOf(tally) };
}

export function whoHasMost(words: KeyedMessage, items: readonly Compared[]): Draft | null {
  const numbers = items.map(({ amount }) => amount);
  if (!hasWrongAnswer(numbers)) return null;
  return { numbers, largest: Math.max(...numbers), questions: [mostQuestion(words, items)], done: mostFound(numbers) };
}

/** By how many does the first lead the second? */
export function byHowMany(words: KeyedMessage, items: readonly Compared[]): Draft | null {
  const [first, second] = [...items].sort((a, b) => b.amount - a.amount);
  if (!first || !second) return null;
  const [more, less] = [first.amount, second.amount];
  const lead = more - less;
  if (less === 0 || lead === 0 || lead > 10) return null;
  const figure = [first, second].flatMap(({ icons, amount }) => [...icons.slice(0, 1), text(amount)]);
  return {
    numbers: [more, less],
    largest: more,
    questions: [gapQuestion({ say: words, figure, equation: minusEquation(more, less, '?') }, less, more)],
    done: { say: say('done.lead', { lead }), figure, equation: minusEquation(more, less, lead) },
  };
}
