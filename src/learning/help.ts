import { range } from '../core/lists';
import { answerTypeOf, type Answer, type Input } from './answers';
import type { Aid, Display } from './display';
import { message } from './message';
import type { Question } from './prompt';
import { say } from './questions/words';

/** After this many wrong answers they count together; after this many, the guide shows the answer. */
export const TOGETHER = 2;
export const SHOWN = 3;

export const slipsIn = ({ slips, input }: Question<Answer>, given: Answer | undefined) =>
  slips.filter(({ answer }) => given !== undefined && answerTypeOf(input).isSame(given, answer));

const LINE_SPOT = 'number:';

/** A walk that has no place of its own on the board is given a number line there. */
export function onNumberLine(input: Input): Input {
  if (input.kind !== 'walk' || input.spots) return input;
  return { ...input, spots: Object.fromEntries(range(input.from, input.to).map((n) => [n, `${LINE_SPOT}${n}`])) };
}

function aidFor({ things }: Question<Answer>, input: Input): Aid | undefined {
  const isOnLine = input.kind === 'walk' && input.spots?.[input.origin]?.startsWith(LINE_SPOT);
  return isOnLine ? { kind: 'number-line', from: input.from, to: input.to } : things?.aid;
}

/** A hint begins by pointing the way from her answer to the right one. */
function pointedHint({ hint, input, answers: [right] }: Question<Answer>, given: Answer | undefined): Display {
  // Where she takes away, "more" could mean either pile.
  const isAmbiguous = input.kind === 'heap' && input.isSilent === true;
  if (
    'options' in input ||
    isAmbiguous ||
    'texts' in hint.say ||
    typeof given !== 'number' ||
    typeof right !== 'number'
  )
    return hint;
  const isShort = (right - given) * (input.kind === 'walk' ? input.direction : 1) > 0;
  const way = input.kind === 'walk' ? (isShort ? 'further' : 'back') : isShort ? 'more' : 'less';
  return { ...hint, say: say(`way.${way}`, { hint: hint.say }) };
}

/** What the guide says and shows after these `wrong` answers. What the help leaves out stays as in the question. */
export function helpAfter(question: Question<Answer>, input: Input, wrong: readonly Answer[]): Display {
  const { ask, together, shown } = question;
  const firstHelp = () => slipsIn(question, wrong[0])[0]?.response ?? pointedHint(question, wrong[0]);
  const help =
    wrong.length === 0 ? ask : wrong.length < TOGETHER ? firstHelp() : wrong.length < SHOWN ? together : shown;
  return withHelp(question, input, help);
}

export function slowHelp(question: Question<Answer>, input: Input): Display {
  const { shown } = question;
  const first = message('play:say.slowly');
  const words = 'texts' in shown.say ? first : message('play:say.inTurn', { first, second: shown.say });
  return withHelp(question, input, { ...shown, say: words });
}

/** A worked example asks the question, counts it out with her, and then names the answer. */
export function exampleHelp(
  question: Question<Answer>,
  input: Input,
  state: { question: number; isLed: boolean },
): Display {
  const { ask, together, shown } = question;
  if (!state.isLed)
    return withHelp(question, input, state.question === 0 && input.kind !== 'walk' && together.walk ? shown : ask);
  // A walk says for itself what to do.
  if (question.input.kind === 'walk' || 'texts' in ask.say || 'texts' in together.say)
    return withHelp(question, input, ask);
  return withHelp(question, input, {
    ...together,
    say: message('play:say.inTurn', { first: ask.say, second: together.say }),
  });
}

function withHelp(question: Question<Answer>, input: Input, help: Display): Display {
  const { say: words, figure, equation, marks } = { ...question.ask, ...help };
  const aid = aidFor(question, input);
  return { say: words, figure, equation, marks: aid ? { ...marks, aid } : marks };
}
