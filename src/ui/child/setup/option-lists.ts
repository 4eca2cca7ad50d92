import { unique } from '../../../core/lists';
import { RULE_SETS, SCORINGS } from '../../../games/options';
import { t } from '../../../i18n/index';

export const ruleSetOptions = () => RULE_SETS.map((rules) => [rules, t(`app:options.ruleSet.${rules}`)] as const);

export const scoringOptions = () => SCORINGS.map((scoring) => [scoring, t(`app:options.scorings.${scoring}`)] as const);

/** The usual limits, and `own` if a lesson file gave another. */
export const limitOptions = (unit: 'minutes' | 'rounds', usual: readonly number[], own: number | null = null) => [
  [null, t('app:options.noLimit')] as const,
  ...unique([...usual, ...(own === null ? [] : [own])])
    .sort((a, b) => a - b)
    .map((count) => [count, t(`app:options.${unit}`, { count })] as const),
];
