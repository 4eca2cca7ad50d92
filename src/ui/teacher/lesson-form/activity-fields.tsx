import { ACTIVITY_IDS, activityTraits, suits, type ActivityId } from '../../../activities/menu';
import { range, unique } from '../../../core/lists';
import { USUAL_TASKS } from '../../../course/lesson';
import { t } from '../../../i18n/index';
import { CheckBox, Select } from '../kit';
import type { Editing } from './draft';

const TASKS = [3, 4, 6, 8, 10, 12, 16];

export function ActivityFields({ lesson, change }: Editing) {
  const { activity, review = 0, activityOnly = false, level } = lesson;
  const { forms: chosen = [], tasks = USUAL_TASKS } = activity ?? {};
  const forms = activity
    ? activityTraits(activity.id).forms.filter((form) => suits(form, level) || chosen.includes(form.kind))
    : [];
  const toggle = (form: string, isOn: boolean) => (isOn ? [...chosen, form] : chosen.filter((other) => other !== form));
  return (
    <section class="desk-card">
      <h3>{t('lesson-form:activity.title')}</h3>
      <div class="desk-columns lesson-pairs">
        <Select
          label={t('lesson-form:activity.review')}
          value={review}
          options={unique([...range(0, 5), review]).map(
            (count) => [count, count > 0 ? String(count) : t('lesson-form:activity.none')] as const,
          )}
          onChange={(count) => change({ review: count })}
        />
        <Select<ActivityId | null>
          label={t('lesson-form:activity.which')}
          value={activity?.id ?? null}
          options={[
            [null, t('lesson-form:activity.none')],
            ...ACTIVITY_IDS.map((id) => [id, t(`app:say.game.${id}`)] as const),
          ]}
          onChange={(id) => change({ activity: id && { id, tasks } })}
        />
        {activity && (
          <Select
            label={t('lesson-form:activity.tasks')}
            value={tasks}
            options={unique([...TASKS, tasks])
              .sort((a, b) => a - b)
              .map((count) => [count, String(count)] as const)}
            onChange={(count) => change({ activity: { ...activity, tasks: count } })}
          />
        )}
      </div>
      {activity && (
        <>
          <fieldset>
            <legend>{t('lesson-form:activity.forms')}</legend>
            {forms.map(({ kind }) => (
              <CheckBox
                key={kind}
                label={t(`reports:kinds.${kind}`)}
                checked={chosen.includes(kind)}
                onChange={(isOn) => change({ activity: { ...activity, forms: toggle(kind, isOn) } })}
              />
            ))}
            <p class="desk-muted">
              {t(forms.length > 0 ? 'lesson-form:activity.help' : 'lesson-form:activity.otherLevel')}
            </p>
          </fieldset>
          <CheckBox
            label={t('lesson-form:activity.only')}
            checked={activityOnly}
            onChange={(isOn) => change({ activityOnly: isOn })}
          />
        </>
      )}
    </section>
  );
}
