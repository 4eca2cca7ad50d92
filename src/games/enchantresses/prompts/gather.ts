import { at } from '../../../core/lists';
import type { Display, Icon, Marks } from '../../../learning/display';
import { frames } from '../../../learning/icons';
import { LARGEST_NUMBER } from '../../../learning/kinds';
import { strengthOf } from '../tokens';
import { tokenIcon } from '../words';
import { countTask, sumTask } from './arithmetic';
import type { KindName } from './kinds';
import { makeTen } from './make-ten';
import { spotsOf, type LaidToken, type Table } from './table';
import { say, type Task } from './task';

/** The steps that find what the right tokens are worth. */
export function gatherTasks(table: Table): Task[] {
  const { scoring, right, sorted } = table;
  const { levels } = table.settings;
  if (right.length === 0) {
    return [{ kind: 'count-right', numbers: [0], questions: [], fact: { say: say('gather.none'), marks: sorted } }];
  }
  if (scoring === 'count') return [countRight(table)];
  if (right.length === 1) return [loneToken(table)];
  if (levels.add <= 2) return [addTokens(table, 'count-dots', [], right)];

  // Smallest first keeps a running total within ten for longest; the older ones count on from the largest.
  const tokens = [...right].sort((a, b) => (levels.add === 3 ? 1 : -1) * (a.strength - b.strength));
  const ten = levels.add >= 5 ? makeTen(table) : null;
  if (!ten) return runningTotal(table, [], tokens);
  return [
    ten.task,
    ...runningTotal(
      table,
      ten.used,
      tokens.filter((token) => !ten.used.includes(token)),
    ),
  ];
}

function runningTotal(table: Table, counted: readonly LaidToken[], left: readonly LaidToken[]): Task[] {
  if (left.length === 0) return [];
  const level = table.settings.levels.add;
  const wanted = (level >= 5 ? 3 : 2) - (counted.length > 0 ? 1 : 0);
  const fits = (count: number) => strengthOf([...counted, ...left.slice(0, count)]) <= LARGEST_NUMBER[level];
  // What is beyond her is shown all at once.
  const next = fits(wanted) ? left.slice(0, wanted) : fits(1) && counted.length > 0 ? left.slice(0, 1) : left;
  const isThree = level >= 5 && next.length + (counted.length > 0 ? 1 : 0) > 2;
  const task = addTokens(table, isThree ? 'three-strengths' : 'add-strengths', counted, next);
  return [task, ...runningTotal(table, [...counted, ...next], left.slice(next.length))];
}

function addTokens(table: Table, kind: KindName, counted: readonly LaidToken[], next: readonly LaidToken[]): Task {
  const { settings, sorted } = table;
  const before = strengthOf(counted);
  const addends = [...(before > 0 ? [before] : []), ...next.map(({ strength }) => strength)];
  const marks = { ...sorted, lit: spotsOf(next), dimmed: spotsOf(counted) };
  const tokens: Icon[] = next.map((token) => tokenIcon(token, sorted.pips));
  const ask =
    before > 0
      ? { say: say('gather.add-more', { total: before }), marks }
      : { say: say(settings.levels.add <= 3 ? 'gather.dots' : 'gather.add'), figure: tokens, marks };
  const response = countedTokens(addends, marks);
  return sumTask(kind, settings, addends, ask, [
    { slip: 'counted-tokens', answer: counted.length + next.length, response },
  ]);
}

/** What she is told after counting the tokens instead of adding their strengths. */
export const countedTokens = (strengths: readonly number[], marks: Marks): Display => ({
  say: say('slip.counted-tokens'),
  figure: [frames(strengths)],
  marks: { ...marks, pips: true },
});

/** A single token has nothing to be added to, and its numeral would give away any question about it. */
function loneToken({ right, worth, sorted }: Table): Task {
  const figure = [tokenIcon(at(right, 0), true)];
  const fact = { say: say('gather.lone', { total: worth }), figure, marks: { ...sorted, lit: spotsOf(right) } };
  return { kind: 'add-strengths', numbers: [worth], questions: [], fact };
}

function countRight({ settings, right, worth, sorted }: Table): Task {
  const ask = { say: say('gather.count'), figure: [frames([worth])], marks: { ...sorted, lit: spotsOf(right) } };
  return countTask('count-right', settings, worth, ask);
}
