import { useState } from 'preact/hooks';
import { update, withoutIndex } from '../../../core/lists';
import type { Lesson } from '../../../course/lesson';
import { isInCourse } from '../../../files/course-index';
import { t } from '../../../i18n/index';
import type { Child } from '../../../learning/progress';
import { AGE_GROUPS, ageOfGroup, levelsForAge } from '../../../planning/age-groups';
import { layOut, termProblem } from '../../../planning/lay-out';
import { addDays, teachingDays, type Day } from '../../../progress/calendar';
import type { Plan } from '../../../progress/kinds/plan';
import { dayText } from '../dates';
import { Button, CheckBox, DateField, IconButton, Select } from '../kit';
import { lessonLabel } from '../lesson-label';
import { usualTerm } from './usual-term';

interface Props {
  readonly plan: Plan | null;
  readonly pupils: readonly Child[];
  readonly lessons: readonly Lesson[];
  readonly today: Day;
  readonly onSave: (plan: Plan) => void;
  readonly onCancel: () => void;
}

const WEEK = [1, 2, 3, 4, 5, 6, 0];
const A_SUNDAY = '2026-01-04';

export function TermForm({ plan, pupils, lessons, today, onSave, onCancel }: Props) {
  const [draft, setDraft] = useState<Plan>(
    () => plan ?? { ...usualTerm(today), age: ageOfGroup(pupils), entries: [], deleted: false },
  );
  const [firstId, setFirstId] = useState<string | null>(null);
  const [isAfresh, setAfresh] = useState(!plan);
  const set = (changes: Partial<Plan>) => setDraft({ ...draft, ...changes });

  const year = lessons.filter((lesson) => isInCourse(lesson) && levelsForAge(draft.age).includes(lesson.level));
  const wanted = year.slice(
    Math.max(
      0,
      year.findIndex(({ id }) => id === firstId),
    ),
  );
  // One date is enough for a holiday of one day.
  const holidays = draft.holidays.flatMap(([first, last]): [Day, Day][] =>
    first || last ? [[first || last, last || first]] : [],
  );
  const term = { ...draft, holidays };
  const problem = termProblem(term);
  const entries = isAfresh && !problem ? layOut(term, wanted) : draft.entries;
  const taught = entries.filter(({ kind }) => kind === 'lesson').length;

  return (
    <section class="desk-card">
      <fieldset>
        <legend>{t('plan:term.weekdays')}</legend>
        <div class="desk-row plan-weekdays">
          {WEEK.map((weekday) => (
            <CheckBox
              key={weekday}
              label={dayText(addDays(A_SUNDAY, weekday), 'weekday')}
              checked={draft.weekdays.includes(weekday)}
              onChange={(isOn) =>
                set({ weekdays: WEEK.filter((one) => (one === weekday ? isOn : draft.weekdays.includes(one))) })
              }
            />
          ))}
        </div>
      </fieldset>
      <div class="desk-columns plan-fields">
        <DateField label={t('plan:term.from')} value={draft.from} onChange={(from) => set({ from })} />
        <DateField label={t('plan:term.to')} value={draft.to} onChange={(to) => set({ to })} />
      </div>
      <Holidays holidays={draft.holidays} onChange={(changed) => set({ holidays: changed })} />
      {plan && <CheckBox label={t('plan:term.afresh')} checked={isAfresh} onChange={setAfresh} />}
      {isAfresh && (
        <div class="desk-columns">
          <Select
            label={t('plan:term.age')}
            value={draft.age}
            options={AGE_GROUPS.map(({ age }) => [age, t(`plan:ageGroup.${age}`)] as const)}
            onChange={(age) => set({ age })}
          />
          <Select
            label={t('plan:term.first')}
            value={wanted[0]?.id ?? null}
            options={year.map((lesson) => [lesson.id, lessonLabel(lesson)] as const)}
            onChange={setFirstId}
          />
        </div>
      )}
      <p role="status" class={problem ? 'desk-note error' : 'desk-note'}>
        {problem ? t(`plan:problem.${problem}`) : t('plan:term.days', { count: teachingDays(term).length })}{' '}
        {!problem && isAfresh && t('plan:term.fits', { taught, all: wanted.length })}
      </p>
      <div class="desk-row">
        <Button
          look="primary"
          label={t(plan ? 'desk:save' : 'plan:term.make')}
          disabled={problem !== null}
          onClick={() => onSave({ ...term, entries })}
        />
        {plan && <Button look="quiet" label={t('desk:cancel')} onClick={onCancel} />}
      </div>
    </section>
  );
}

function Holidays({ holidays, onChange }: Pick<Plan, 'holidays'> & { onChange: (holidays: Plan['holidays']) => void }) {
  const put = (place: number, holiday: [Day, Day]) => onChange(update(holidays, place, () => holiday));
  return (
    <fieldset class="desk-stack tight">
      <legend>{t('plan:term.holidays')}</legend>
      <div class="desk-columns plan-holidays">
        {holidays.map(([first, last], place) => (
          <div key={place} class="plan-holiday">
            <DateField label={t('desk:dates.from')} value={first} onChange={(day) => put(place, [day, last])} />
            <DateField label={t('desk:dates.to')} value={last} onChange={(day) => put(place, [first, day])} />
            <IconButton
              icon="close"
              label={t('plan:term.removeHoliday')}
              onClick={() => onChange(withoutIndex(holidays, place))}
            />
          </div>
        ))}
      </div>
      <div>
        <Button
          look="quiet"
          icon="plus"
          label={t('plan:term.addHoliday')}
          onClick={() => onChange([...holidays, ['', '']])}
        />
      </div>
    </fieldset>
  );
}
