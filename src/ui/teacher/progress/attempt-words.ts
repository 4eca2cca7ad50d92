import type { Attempt } from '../../../learning/attempt';
import { i18n, language, t } from '../../../i18n/index';

/** A kind that this version does not know, or whose details have moved to a backup, goes by its skill. */
export function taskName({ kind, skill }: Attempt): string {
  const key = `reports:kinds.${kind}`;
  return t(/^[a-z-]+$/.test(kind) && i18n.exists(key, { lng: language.value }) ? key : `reports:skills.${skill}.name`);
}

/** These are answered with a picture or a sign, whose stored number would mean nothing to a reader. */
const isPictured = ({ skill, kind }: Attempt): boolean =>
  skill === 'sort' || kind === 'scales-sums' || (skill === 'compare' && !/gap|lead|margin/.test(kind));

const SIGN_CARDS: Partial<Record<number, string>> = { [-1]: '+', [-2]: '−' };

/** Her tries and the right answer, as an adult would write them down; null where they cannot be. */
export function answersOf(attempt: Attempt): { given: (string | number)[]; expected: string | number } | null {
  const { kind, given, expected, detail } = attempt;
  if (given.length === 0 || isPictured(attempt)) return null;
  // The detail of a written numeral is its ink.
  if (/^write-(trace|heap)$/.test(kind)) return { given: given.map((read) => (read < 0 ? '?' : read)), expected };
  const cards = (values: readonly number[]) => values.map((value) => SIGN_CARDS[value] ?? value).join(' ');
  return detail
    ? { given: detail.given.map(cards), expected: cards(detail.expected) }
    : { given: [...given], expected };
}
