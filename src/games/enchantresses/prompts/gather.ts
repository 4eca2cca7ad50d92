import { at } from '../../../core/lists';
import type { Display, Icon, Marks } from '../../../learning/display';
import { frames } from '../../../learning/icons';
import { LARGEST_NUMBER } from '../../../learning/prompt-spec';
import { countSpec } from '../../../learning/specs/count';
import { sumSpec } from '../../../learning/specs/sum';
import { strengthOf } from '../tokens';
import { say, tokenIcon } from '../words';
import { makeTen } from './make-ten';
import { fact, reaching, step, type ScoringKind, type Step } from './scoring-kinds';
import { spotsOf, type LaidToken, type Table } from './table';

/** The steps that find what the right tokens are worth. */
export function gatherSteps(table: Table): Step[] {
  const { scoring, right, sorted, settings } = table;
  const { levels } = settings;
  if (right.length === 0) return [step('count-right', settings, fact({ say: say('gather.none'), marks: sorted }, [0]))];
  if (scoring === 'count') return [reaching(table.worth, countRight(table))];
  if (right.length === 1) return [reaching(table.worth, loneToken(table))];
  if (levels.add <= 2) return [addTokens(table, 'count-dots', [], right)];

  // Smallest first keeps a running total within ten for longest; the older ones count on from the largest.
  const tokens = [...right].sort((a, b) => (levels.add === 3 ? 1 : -1) * (a.strength - b.strength));
  const ten = levels.add >= 5 ? makeTen(table) : null;
  if (!ten) return runningTotal(table, [], tokens);
  const rest = tokens.filter((token) => !ten.used.includes(token));
  return [reaching(10, ten.step), ...runningTotal(table, ten.used, rest)];
}

function runningTotal(table: Table, counted: readonly LaidToken[], left: readonly LaidToken[]): Step[] {
  if (left.length === 0) return [];
  const level = table.settings.levels.add;
  const wanted = (level >= 5 ? 3 : 2) - (counted.length > 0 ? 1 : 0);
  const fits = (count: number) => strengthOf([...counted, ...left.slice(0, count)]) <= LARGEST_NUMBER[level];
  // What is beyond her is shown all at once.
  const next = fits(wanted) ? left.slice(0, wanted) : fits(1) && counted.length > 0 ? left.slice(0, 1) : left;
  const isThree = level >= 5 && next.length + (counted.length > 0 ? 1 : 0) > 2;
  const added = addTokens(table, isThree ? 'three-strengths' : 'add-strengths', counted, next);
  return [added, ...runningTotal(table, [...counted, ...next], left.slice(next.length))];
}

function addTokens(table: Table, kind: ScoringKind, counted: readonly LaidToken[], next: readonly LaidToken[]): Step {
  const { settings, sorted } = table;
  const before = strengthOf(counted);
  const addends = [...(before > 0 ? [before] : []), ...next.map(({ strength }) => strength)];
  const marks = { ...sorted, lit: spotsOf(next), dimmed: spotsOf(counted) };
  const tokens: Icon[] = next.map((token) => tokenIcon(token, sorted.pips));
  const ask =
    before > 0
      ? { say: say('gather.add-more', { total: before }), marks }
      : { say: say(settings.levels.add <= 3 ? 'gather.dots' : 'gather.add'), figure: tokens, marks };
  const slips = [
    { slip: 'counted-tokens', answer: counted.length + next.length, response: countedTokens(addends, marks) },
  ] as const;
  return reaching(
    before + strengthOf(next),
    step(kind, settings, (fit) => sumSpec({ ask, addends, slips }, fit)),
  );
}

/** What she is told after counting the tokens instead of adding their strengths. */
export const countedTokens = (strengths: readonly number[], marks: Marks): Display => ({
  say: say('slip.counted-tokens'),
  figure: [frames(strengths)],
  marks: { ...marks, pips: true },
});

/** A single token has nothing to be added to, and its numeral would give away any question about it. */
function loneToken({ settings, right, worth, sorted }: Table): Step {
  const figure = [tokenIcon(at(right, 0), true)];
  const shown = { say: say('gather.lone', { total: worth }), figure, marks: { ...sorted, lit: spotsOf(right) } };
  return step('add-strengths', settings, fact(shown, [worth]));
}

function countRight({ settings, right, worth, sorted }: Table): Step {
  const spots = spotsOf(right);
  const ask = { say: say('gather.count'), figure: [frames([worth])], marks: { ...sorted, lit: spots } };
  return step('count-right', settings, (fit) => countSpec({ ask, count: worth, things: { spots } }, fit));
}
