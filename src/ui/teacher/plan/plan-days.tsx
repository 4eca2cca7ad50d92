import { useState } from 'preact/hooks';
import { unique } from '../../../core/lists';
import type { Lesson } from '../../../course/lesson';
import { t } from '../../../i18n/index';
import { moved, rowsOf, type PlanRow } from '../../../planning/plans';
import type { Day } from '../../../progress/calendar';
import type { Plan } from '../../../progress/kinds/plan';
import { dayText } from '../dates';
import { IconButton } from '../kit';
import { DayDialog } from './day-dialog';
import { describeEntry, EntryLabel } from './entries';

interface Props {
  readonly plan: Plan;
  readonly lessons: readonly Lesson[];
  readonly today: Day;
  readonly onChange: (plan: Plan) => void;
}

const monthOf = ({ day }: PlanRow) => day && `${day.slice(0, 7)}-01`;

/** The plan by months. Those that are over start folded. */
export function PlanDays({ plan, lessons, today, onChange }: Props) {
  const [edited, setEdited] = useState<PlanRow | null>(null);
  const rows = rowsOf(plan);
  const move = (from: number, to: number) => onChange({ ...plan, entries: moved(plan, from, to) });

  function row(one: PlanRow) {
    const { place, day, entry } = one;
    const about = (key: string) => `${t(key)}: ${day ? dayText(day, 'day') : describeEntry(entry, lessons).title}`;
    return (
      <li key={place} class="plan-row" aria-current={day === today && 'date'}>
        <span class="plan-date">{day && dayText(day, 'weekdayAndDay')}</span>
        <button type="button" class="plan-change" title={t('desk:act.edit')} onClick={() => setEdited(one)}>
          <EntryLabel entry={entry} lessons={lessons} />
        </button>
        <IconButton
          icon="up"
          label={about('desk:queue.earlier')}
          disabled={place === 0}
          onClick={() => move(place, place - 1)}
        />
        <IconButton
          icon="down"
          label={about('desk:queue.later')}
          disabled={place === rows.length - 1}
          onClick={() => move(place, place + 1)}
        />
      </li>
    );
  }

  return (
    <>
      <p class="desk-muted">{t('plan:rearrange')}</p>
      {unique(rows.map(monthOf)).map((month) => (
        <details key={month} class="desk-card plan-month" open={!month || month >= today.slice(0, 7)}>
          <summary>{month ? dayText(month, 'month') : t('plan:leftOver')}</summary>
          <ol class="desk-list">{rows.filter((one) => monthOf(one) === month).map(row)}</ol>
        </details>
      ))}
      {edited && (
        <DayDialog plan={plan} row={edited} lessons={lessons} onChange={onChange} onClose={() => setEdited(null)} />
      )}
    </>
  );
}
