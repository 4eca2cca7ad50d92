import type { Attempt } from '../../../learning/attempt';
import { i18n, language, t } from '../../../i18n/index';

/** A kind that this version does not know, or whose details have moved to a backup, goes by its skill. */
export function taskName({ kind, skill }: Attempt): string {
  const key = `reports:kinds.${kind}`;
  return t(/^[a-z-]+$/.test(kind) && i18n.exists(key, { lng: language.value }) ? key : `reports:skills.${skill}.name`);
}

/** Sorting and "who has more?" are answered with a picture, whose stored number would mean nothing to a reader. */
export const hasNumberAnswers = ({ skill, kind, given }: Attempt): boolean =>
  given.length > 0 && skill !== 'sort' && (skill !== 'compare' || /gap|lead|margin/.test(kind));
