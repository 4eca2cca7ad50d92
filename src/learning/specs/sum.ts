import { at, sum } from '../../core/lists';
import type { KeyedDisplay } from '../display';
import { sumEquation } from '../equations';
import { frames } from '../icons';
import type { Question, Slips } from '../prompt';
import type { Fit, PromptSpec } from '../prompt-spec';
import { keysFor, numberQuestion, thingsIn, walkFrom } from '../questions/numbers';
import { say } from '../questions/words';
import { howMany } from './count';

interface Adding {
  readonly ask: KeyedDisplay;
  readonly addends: readonly number[];
  readonly slips?: Slips;
}

/** The youngest count every dot, and the rest count on. */
function addUp({ ask, addends, slips = [] }: Adding, fit: Fit): Question[] {
  const answer = sum(addends);
  const figure = [frames(addends)];
  const things = thingsIn({ kind: 'ten-frames', groups: addends }, answer);
  if (addends.length < 2 || addends.includes(0)) return [];
  if (fit.level <= 2) return howMany({ ask: { figure, ...ask }, count: answer, slips, things }, fit);

  const from = sum(addends.slice(0, -1));
  const question = numberQuestion({
    answer,
    slips,
    strip: keysFor(
      fit.level,
      answer,
      slips.map((slip) => slip.answer),
    ),
    ask: { ...(fit.level === 3 && { figure }), equation: sumEquation(addends, '?'), ...ask },
    hint: { say: say('hint.count-on', { from: at(addends, 0) }), figure, marks: { ...ask.marks, pips: true } },
    together: {
      say: say('together.on', { from, more: answer - from }),
      figure: [frames([from, answer - from])],
      equation: sumEquation([from, answer - from], '?'),
      walk: walkFrom(from, answer),
    },
  });
  return [question];
}

export function sumSpec(adding: Adding, fit: Fit): PromptSpec {
  const { ask, addends } = adding;
  const total = sum(addends);
  const equation = sumEquation(addends, total);
  const fact = { say: say('fact.together', { total }), figure: [frames(addends)], equation, marks: ask.marks };
  return { numbers: addends, largest: total, questions: addUp(adding, fit), fact };
}
