import type { Display, Icon } from '../../../learning/display';
import { minusEquation } from '../../../learning/equations';
import { text } from '../../../learning/icons';
import type { Slips } from '../../../learning/prompt';
import type { PromptSpec } from '../../../learning/prompt-spec';
import { takeSpec } from '../../../learning/specs/difference';
import { sumSpec } from '../../../learning/specs/sum';
import { hairWorth } from '../score';
import { HAIR_SPOT } from '../spots';
import type { Hair, Scoring } from '../tokens';
import { say } from '../words';
import { fact, reaching, step, type Step } from './scoring-kinds';
import type { Table } from './table';

/** The hair with its worth beside it, and the rule in words. */
export function hairRule(hair: Hair, scoring: Scoring) {
  const worth = hairWorth(hair, scoring);
  const figure: Icon[] = [{ kind: 'hair', hair }, text(worth > 0 ? `+${worth}` : '−1')];
  return { worth, rule: hair === 'prince' ? say('hair.prince', { count: worth }) : say('hair.horse'), figure };
}

export function leftOutHair(table: Table): Display {
  const { rule, figure } = hairRule(table.potion.hair, table.scoring);
  return { say: say('slip.left-out-hair', { rule }), figure, marks: { ...table.sorted, lit: [HAIR_SPOT] } };
}

export function hairStep(table: Table, total: number, flipped: boolean): Step {
  const { settings, sorted } = table;
  const { worth, rule, figure } = hairRule(table.potion.hair, table.scoring);
  const marks = { ...sorted, flipped, lit: [HAIR_SPOT] };
  const slips: Slips = [{ slip: 'left-out-hair', answer: total, response: { ...leftOutHair(table), marks } }];
  const after = total + worth;
  if (after < 0) {
    const nothing = { say: say('hair.nothing-to-take'), figure: figure.slice(0, 1), marks };
    return step('horse-hair', settings, fact(nothing, [total, 1]));
  }

  const ask = { say: say('hair.ask', { rule }), marks };
  const withRule = (spec: PromptSpec): PromptSpec => ({
    ...spec,
    answered: spec.fact.say,
    fact: { ...spec.fact, say: say('hair.done', { rule, total: after }), marks },
  });
  const made =
    worth > 0
      ? step('prince-hair', settings, (fit) =>
          withRule(sumSpec({ ask: fit.level > 3 ? { ...ask, figure } : ask, addends: [total, worth], slips }, fit)),
        )
      : step('horse-hair', settings, (fit) => {
          const inSigns = fit.level > 3 && { figure, equation: minusEquation(total, 1, '?') };
          return withRule(takeSpec({ ask: { ...ask, ...inSigns }, from: total, taken: 1, slips }, fit));
        });
  return reaching(after, made);
}
