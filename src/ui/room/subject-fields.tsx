import { ACTIVITY_IDS, activityTraits, AIDS, formTraits, suits } from '../../activities/menu';
import { formOf } from '../../activities/registry';
import { update } from '../../core/lists';
import type { Lesson } from '../../course/lesson';
import { MENU } from '../../games/menu';
import { t } from '../../i18n/index';
import { LEVELS, type Level } from '../../learning/skills';
import { Field, Select } from '../teacher/kit';
import { lessonLabel } from '../teacher/lesson-label';
import { choices, choose, lessonOf, problemOf } from './choices';

interface Props {
  readonly lessons: readonly Lesson[];
  readonly groupLevel: Level;
}

const formLabel = (form: string) => [form, t(`reports:kinds.${form}`)] as const;
const gameLabel = <Id extends string>(id: Id) => [id, t(`app:say.game.${id}`)] as const;
const levelLabel = (level: Level) => [level, t(`desk:levels.${level}`)] as const;

export function SubjectFields({ lessons, groupLevel }: Props) {
  const chosen = choices.value;
  const { kind, activity, form, aid, game, rules, level } = chosen;
  const forms = activityTraits(activity).forms.map((one) => formLabel(one.kind));
  const activityField = (
    <Select
      label={t('room:kind.activity')}
      value={activity}
      options={ACTIVITY_IDS.map(gameLabel)}
      onChange={(id) => choose({ activity: id, form: null, numbers: null })}
    />
  );
  const levelField = (
    <Select
      label={t('desk:child.level')}
      value={level}
      options={[[null, t('room:ownLevel')], ...LEVELS.map(levelLabel)]}
      onChange={(one) => choose({ level: one })}
    />
  );
  const chooseForm = (one: string | null) => choose({ form: one, numbers: null });

  switch (kind) {
    case 'lesson':
      return (
        <Select
          label={t('room:kind.lesson')}
          value={lessonOf(chosen, lessons).id}
          options={lessons.map((lesson) => [lesson.id, lessonLabel(lesson)] as const)}
          onChange={(lesson) => choose({ lesson })}
        />
      );
    case 'aid':
      return (
        <Select
          label={t('room:kind.aid')}
          value={aid}
          options={AIDS.map(formLabel)}
          onChange={(one) => choose({ aid: one })}
        />
      );
    case 'game':
      return (
        <>
          <Select
            label={t('room:kind.game')}
            value={game}
            options={MENU.map(gameLabel)}
            onChange={(id) => choose({ game: id })}
          />
          <Select
            label={t('room:rules.label')}
            value={rules}
            options={(['mini', 'short'] as const).map((one) => [one, t(`room:rules.${one}`)] as const)}
            onChange={(one) => choose({ rules: one })}
          />
          {levelField}
        </>
      );
    case 'activity':
      return (
        <>
          {activityField}
          <Select
            label={t('room:form')}
            value={form}
            options={[[null, t('room:everyForm')], ...forms]}
            onChange={chooseForm}
          />
          {levelField}
        </>
      );
    case 'problem': {
      const problem = problemOf(chosen, groupLevel);
      return (
        <>
          {activityField}
          <Select label={t('room:form')} value={problem.form} options={forms} onChange={chooseForm} />
          <Select
            label={t('desk:child.level')}
            value={problem.level}
            options={LEVELS.filter((one) => suits(formTraits(problem.form), one)).map(levelLabel)}
            onChange={(one) => choose({ level: one })}
          />
          <NumberFields {...problem} />
        </>
      );
    }
  }
}

function NumberFields({ form, numbers, isSound }: ReturnType<typeof problemOf>) {
  const { limits } = formOf(form);
  const isInRange = limits.every(
    ([least, most], place) => (numbers[place] ?? NaN) >= least && (numbers[place] ?? NaN) <= most,
  );
  return (
    <>
      {limits.map(([least, most], place) => (
        <Field key={`${form} ${place}`} label={`${t(`activities:numbers.${form}.${place}`)} (${least}–${most})`}>
          <input
            type="number"
            inputMode="numeric"
            min={least}
            max={most}
            value={Number.isNaN(numbers[place]) ? '' : numbers[place]}
            onInput={({ currentTarget }) =>
              choose({ numbers: update(numbers, place, () => currentTarget.valueAsNumber) })
            }
          />
        </Field>
      ))}
      {!isSound && (
        <p role="alert" class="desk-note error">
          {t(isInRange && numbers.every(Number.isInteger) ? 'room:misfit' : 'room:outOfRange')}
        </p>
      )}
    </>
  );
}
