import { range } from '../../../core/lists';
import { t } from '../../../i18n/index';
import type { Visit } from '../../../learning/progress';
import { minutesByDay } from '../../../planning/days-played';
import { addDays, weekdayOf, type Day } from '../../../progress/calendar';
import { dayText } from '../dates';

const WEEKS = 4;
const WEEK = range(0, 6);

/** A calendar of the last weeks. It counts no run of days, since a day off loses nothing. */
export function RecentDays({ visits, today }: { readonly visits: readonly Visit[]; readonly today: Day }) {
  const minutes = minutesByDay(visits);
  const first = addDays(today, -((weekdayOf(today) + 6) % 7) - 7 * (WEEKS - 1));
  const count = [...minutes.keys()].filter((day) => day >= first && day <= today).length;

  function cell(day: Day) {
    const played = minutes.get(day);
    return (
      <td key={day} aria-current={day === today && 'date'}>
        {day <= today && <span data-played={played !== undefined}>{Number(day.slice(-2))}</span>}
        {played && <span class="visually-hidden">{t('family:minutes', { count: played })}</span>}
      </td>
    );
  }

  return (
    <table class="family-days">
      <caption class="desk-muted">{t('family:days.recent', { count })}</caption>
      <thead>
        <tr>
          {WEEK.map((weekday) => (
            <th key={weekday} scope="col">
              {dayText(addDays(first, weekday), 'weekday')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {range(0, WEEKS - 1).map((week) => (
          <tr key={week}>{WEEK.map((weekday) => cell(addDays(first, 7 * week + weekday)))}</tr>
        ))}
      </tbody>
    </table>
  );
}
