import type { Prompt, PromptSettings } from '../../../learning/prompt';
import { promptsOf } from '../../../learning/prompt-spec';
import { leadSpec, mostSpec } from '../../../learning/specs/compare';
import { hairWorth, type Potion } from '../score';
import type { Scoring } from '../tokens';
import { say } from '../words';
import { gatherSteps } from './gather';
import { hairStep } from './hair';
import { amountOf } from './hands';
import { step, type Step } from './scoring-kinds';
import { sortSteps } from './sort';
import { layTable, type Table } from './table';
import { takeAwaySteps } from './take-away';
import { wholeScore } from './whole-score';

/** Every step is gone through. In a lesson she works those of its skills, or else only the last ones. */
export function scoringPrompts(potion: Potion, scoring: Scoring, settings: PromptSettings, seats: number): Prompt[] {
  const table = layTable(potion, scoring, settings);
  const whole = settings.levels.add === 6 && suitsWholeScore(settings) ? wholeScore(table) : null;
  const steps = whole ? [whole] : stepByStep(table);

  const open = steps.filter(({ isOpen }) => isOpen);
  const aimed = open.filter(({ kind }) => settings.skills.length === 0 || settings.skills.includes(kind.skill));
  const hers = aimed.length > 0 ? aimed : open.slice(seats > 2 ? -1 : -2);
  return steps.flatMap((each) => promptsOf(each.kind, each.spec, each.fit, hers.includes(each)));
}

/** The whole score is recorded as adding, so a lesson about another skill keeps its steps. */
const suitsWholeScore = ({ skills, kinds }: PromptSettings): boolean =>
  kinds.includes('whole-score') || (skills[0] ?? 'add') === 'add';

function stepByStep(table: Table): Step[] {
  const { potion, scoring, wrong, worth } = table;
  const opening = [...sortSteps(table), ...gatherSteps(table)];
  const hair = hairWorth(potion.hair, scoring);
  // 2 − 4 + 6 is 4, and a child cannot go below zero on the way, so the prince's hair then comes first.
  if (scoring !== 'count' && hair > 0 && wrong.length > worth) {
    return [...opening, hairStep(table, worth, false), ...takeAwaySteps(table, worth + hair)];
  }
  return [...opening, ...takeAwaySteps(table, worth), hairStep(table, Math.max(0, worth - wrong.length), true)];
}

export function standingPrompts(standing: readonly number[], settings: PromptSettings): Prompt[] {
  const level = settings.levels.compare;
  const amounts = standing.map((_, seat) => amountOf(standing, seat));
  const margin = step('winning-margin', settings, (fit) => leadSpec(say('compare.margin'), amounts, fit));
  const best = step('best-potion', settings, (fit) => mostSpec(say('compare.best'), amounts, fit));
  const wantsMargin = level === 6 || (level === 5 && settings.kinds.includes('winning-margin'));
  const { kind, spec, fit, isOpen } = wantsMargin && margin.isOpen ? margin : best;
  return promptsOf(kind, spec, fit, isOpen);
}
