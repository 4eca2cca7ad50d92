import { t } from '../../i18n/index';

/** Common Core codes mean nothing in a Russian kindergarten, whose pages name the section of ФЭМП instead. */
export const citesStandards = (): boolean => t('app:about.citesStandards') === 'yes';

const FOREIGN = /^([K\d]\.[A-Z]|EYFS)/;

/** What a teacher has written in her own lesson stays in any language. */
export const standardsIn = (curriculum: readonly string[]): string =>
  curriculum.filter((entry) => citesStandards() || !FOREIGN.test(entry)).join(', ');
