import { at, sum } from '../../../core/lists';
import type { Equation, Icon, KeyedDisplay } from '../../../learning/display';
import { minusEquation, solved, sumEquation } from '../../../learning/equations';
import { frames, many } from '../../../learning/icons';
import { LARGEST_NUMBER } from '../../../learning/kinds';
import type { Walk } from '../../../learning/answers';
import type { PromptSettings, Question, Slips } from '../../../learning/prompt';
import { matchQuestion } from '../../../learning/questions/amounts';
import { STRIP_ROW } from '../../../learning/questions/numbers';
import { say as sayCounting } from '../../../learning/questions/words';
import type { Level } from '../../../learning/skills';
import { say } from './task';

export const backs = (count: number): Icon => many({ kind: 'token-back' }, count);

interface NumberQuestion extends Pick<Question, 'ask' | 'hint' | 'together'> {
  readonly answer: number;
  readonly slips?: Slips;
  /** What the guide fills in when she shows the answer. */
  readonly equation?: Equation;
}

/** She taps a number. There is no question when it, or `largest` among those she works from, is beyond her level. */
export function pickNumber(level: Level, question: NumberQuestion, largest = 0): Question[] {
  const { answer, slips = [], ask, hint, together, equation } = question;
  if (Math.max(answer, largest) > LARGEST_NUMBER[level]) return [];
  const rows = Math.ceil((Math.max(answer + 1, largest, ...slips.map((slip) => slip.answer)) + 1) / STRIP_ROW);
  const to = Math.min(LARGEST_NUMBER[level], rows * STRIP_ROW - 1);
  return [
    {
      ask,
      input: { kind: 'pick', from: 0, to },
      answers: [answer],
      slips: slips.filter((slip) => slip.answer !== answer && slip.answer <= to),
      hint,
      together,
      shown: { say: sayCounting('shown.number', { number: answer }), ...solved(equation, answer) },
    },
  ];
}

/** One row of the strip where that is enough, so that its length tells nothing. */
export function walkFrom(origin: number, until: number): Walk & { readonly until: number } {
  const steps = STRIP_ROW - 1;
  if (until >= origin) return { from: origin, to: Math.max(origin + steps, until), origin, until, direction: 1 };
  const from = Math.max(0, Math.min(origin - steps, until));
  return { from, to: Math.max(origin, from + steps), origin, until, direction: -1 };
}

export const countAll = (count: number): Question['together'] => ({
  say: sayCounting('together.count'),
  walk: walkFrom(0, count),
});

/** At level 1 she knows no numerals, so she finds as many dots as there are things in the figure. */
function byMatching(ask: KeyedDisplay, count: number, turn: number, slips: Slips = []): Question[] {
  if (count < 1 || count > LARGEST_NUMBER[1]) return [];
  const question = matchQuestion(ask.say, ask.figure ?? [], count, turn);
  const offered = question.input.kind === 'choice' ? question.input.options.map(({ value }) => value) : [];
  const possible = slips.filter(({ answer }) => answer !== count && offered.includes(answer));
  return [{ ...question, ask: { ...ask, ...question.ask }, slips: possible }];
}

/** How many things are in the figure? */
export function howMany(
  { levels, asked }: PromptSettings,
  count: number,
  ask: KeyedDisplay,
  slips?: Slips,
): Question[] {
  if (levels.count === 1) return byMatching(ask, count, asked, slips);
  const hint = { say: sayCounting('hint.one-by-one'), figure: [frames([count])] };
  return pickNumber(levels.count, { answer: count, ask, slips, hint, together: countAll(count) });
}

/** A sum at any level: the youngest count every dot, and the rest count on. */
export function addUp(
  { levels, asked }: PromptSettings,
  addends: readonly number[],
  ask: KeyedDisplay,
  slips?: Slips,
): Question[] {
  const answer = sum(addends);
  const figure = [frames(addends)];
  const marks = { ...ask.marks, pips: true };
  const equation = sumEquation(addends, '?');
  if (levels.add === 1) return byMatching({ figure, ...ask }, answer, asked, slips);
  if (levels.add === 2) {
    const hint = { say: sayCounting('hint.one-by-one'), figure, marks };
    return pickNumber(2, { answer, slips, equation, ask: { figure, ...ask }, hint, together: countAll(answer) });
  }
  const from = sum(addends.slice(0, -1));
  return pickNumber(levels.add, {
    answer,
    slips,
    equation,
    ask: { ...(levels.add === 3 && { figure }), equation, ...ask },
    hint: { say: sayCounting('hint.count-on', { from: at(addends, 0) }), figure, marks },
    together: {
      say: say('together.on', { from, more: answer - from }),
      figure: [frames([from, answer - from])],
      equation: sumEquation([from, answer - from], '?'),
      walk: walkFrom(from, answer),
    },
  });
}

/** A difference, from level 2: at first she sees the dots crossed out, and counts those left. */
export function takeFrom(
  { levels }: PromptSettings,
  from: number,
  taken: number,
  ask: KeyedDisplay,
  slips?: Slips,
): Question[] {
  const level = levels.subtract;
  if (level === 1 || taken > from) return [];
  const figure = [frames([from], taken)];
  const equation = minusEquation(from, taken, '?');
  const support = level === 2 ? { figure } : { figure: [frames([from])], ...(level === 3 && { equation }) };
  const question = {
    answer: from - taken,
    slips,
    equation,
    ask: { ...support, ...ask },
    hint: { say: sayCounting('hint.not-crossed'), figure, equation },
    together: { say: say('together.back', { from, taken }), figure, equation, walk: walkFrom(from, from - taken) },
  };
  return pickNumber(level, question, from);
}
