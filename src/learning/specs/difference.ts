import type { KeyedDisplay } from '../display';
import { minusEquation } from '../equations';
import { frames } from '../icons';
import type { Question, Slips } from '../prompt';
import type { Fit, PromptSpec } from '../prompt-spec';
import { keysFor, numberQuestion, thingsIn, walkFrom } from '../questions/numbers';
import { say } from '../questions/words';

interface Taking {
  readonly ask: KeyedDisplay;
  readonly from: number;
  readonly taken: number;
  readonly slips?: Slips;
}

/** From level 2: at first she sees the dots crossed out, and counts those left. */
export function takeFrom({ ask, from, taken, slips = [] }: Taking, { level }: Fit): Question[] {
  if (level === 1 || taken > from) return [];
  const answer = from - taken;
  const figure = [frames([from], taken)];
  const equation = minusEquation(from, taken, '?');
  const support = level === 2 ? { figure } : { figure: [frames([from])], ...(level === 3 && { equation }) };
  const question = numberQuestion({
    answer,
    slips,
    equation,
    strip: keysFor(level, answer, [from, ...slips.map((slip) => slip.answer)]),
    ...(level === 2 && { things: thingsIn({ kind: 'ten-frames', groups: [from], taken }, answer) }),
    ask: { ...support, ...ask },
    hint: { say: say('hint.not-crossed'), figure, equation },
    together: { say: say('together.back', { from, taken }), figure, equation, walk: walkFrom(from, answer) },
  });
  return [question];
}

export function takeSpec(taking: Taking, fit: Fit): PromptSpec {
  const { from, taken } = taking;
  const left = from - taken;
  const equation = minusEquation(from, taken, left);
  const fact = { say: say('fact.left', { count: left }), figure: [frames([from], taken)], equation };
  return { numbers: [from, taken], largest: from, questions: takeFrom(taking, fit), fact };
}

/** How far it is from `part` up to `whole`. */
export const gapQuestion = (ask: KeyedDisplay, part: number, whole: number, { level }: Pick<Fit, 'level'>): Question =>
  numberQuestion({
    ask,
    answer: whole - part,
    strip: keysFor(level, Math.max(0, whole - part - 1)),
    hint: {
      say: say('hint.count-up', { from: part, to: whole }),
      ...(whole <= 20 && { figure: [frames([part, whole - part])] }),
    },
    together: { say: say('together.count'), walk: walkFrom(0, whole - part) },
  });
