import { last } from '../../../core/lists';
import { sumEquation } from '../../../learning/equations';
import { frames } from '../../../learning/icons';
import { message } from '../../../learning/message';
import type { Question } from '../../../learning/prompt';
import { walkFrom } from '../../../learning/questions/numbers';
import { strengthOf } from '../tokens';
import { say, tokenIcon } from '../words';
import { step, type Step } from './scoring-kinds';
import { spotsOf, type LaidToken, type Table } from './table';

const groupsOf = <T>(items: readonly T[], size: number): T[][] =>
  size === 0 ? [[]] : items.flatMap((item, i) => groupsOf(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));

/** She chooses which token to add next, so as to reach ten. Null unless there is a ten to find and a choice to make. */
export function makeTen({
  scoring,
  right,
  sorted,
  settings,
}: Table): { readonly step: Step; readonly used: LaidToken[] } | null {
  // The small deck repeats its strengths, so two buttons would be the same answer.
  if (scoring === 'small-strength') return null;
  const tokens = [...right].sort((a, b) => b.strength - a.strength);
  const used = [2, 3].flatMap((size) => groupsOf(tokens, size)).find((group) => strengthOf(group) === 10);
  if (!used || used.length === right.length) return null;

  const given = used.slice(0, -1);
  const missing = last(used).strength;
  const from = 10 - missing;
  const addends = used.map(({ strength }) => strength);
  const marks = { ...sorted, lit: spotsOf(given) };
  const equation = sumEquation(addends, 10);
  const figure = [frames(addends.slice(0, -1))];
  const question: Question = {
    ask: { say: say('ten.ask'), equation: [...equation.slice(0, -3), '?', '=', 10], marks },
    input: {
      kind: 'choice',
      options: right
        .filter((token) => !given.includes(token))
        .map((token) => ({
          value: token.strength,
          icons: [tokenIcon(token, false)],
          label: message('scoring:option.token', { strength: token.strength }),
          spot: token.spot,
        })),
    },
    answers: [missing],
    slips: [],
    hint: { say: say('ten.empty'), figure, marks: { ...marks, pips: true } },
    together: { say: say('ten.together', { from }), figure, walk: walkFrom(from, 10) },
    shown: { say: say('ten.shown', { missing }), equation },
  };
  const fact = { say: say('ten.made'), figure: [frames(addends)], equation, marks: { ...sorted, lit: spotsOf(used) } };
  return {
    used,
    step: step('make-ten', settings, () => ({ numbers: addends, largest: 10, questions: [question], fact })),
  };
}
