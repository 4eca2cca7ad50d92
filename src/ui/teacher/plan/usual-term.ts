import { t } from '../../../i18n/index';
import type { Day, Term } from '../../../progress/calendar';

const [TUESDAY, THURSDAY] = [2, 4];
const [FIRST_DAY, LAST_DAY] = ['09-01', '05-31'];

/** What is left of this school year, or all of the next, with the holidays that the language's file lists. */
export function usualTerm(today: Day): Term {
  const autumn = Number(today.slice(0, 4)) - Number(today.slice(5) < LAST_DAY);
  const dated = (date: string) => `${autumn + Number(date < FIRST_DAY)}-${date}`;
  const from = today > dated(FIRST_DAY) ? today : dated(FIRST_DAY);
  const holidays = t('plan:term.usualHolidays')
    .split(' ')
    .map((span): [Day, Day] => [dated(span.slice(0, 5)), dated(span.slice(-5))]);
  return {
    weekdays: [TUESDAY, THURSDAY],
    from,
    to: dated(LAST_DAY),
    holidays: holidays.filter(([, last]) => last >= from),
  };
}
