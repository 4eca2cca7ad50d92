import { LESSON_LIMITS } from '../../../course/lesson-schema';
import { unique } from '../../../core/lists';
import { language, LANGUAGES, t } from '../../../i18n/index';
import { Field } from '../kit';
import type { Editing } from './draft';

const NOTES = { goal: 'app:about.goal', adultSays: 'app:about.say', followUp: 'app:about.followUp' } as const;

/** `lesson` holds the words as they were typed. There is a box for each language in which it may be played. */
export function WordFields({ lesson, change }: Editing) {
  const codes = lesson.language === null ? unique([language.value, ...Object.keys(LANGUAGES)]) : [lesson.language];

  const boxes = (field: 'title' | keyof typeof NOTES, name: string) =>
    codes.map((code) => {
      const common = {
        lang: code,
        value: lesson[field][code] ?? '',
        onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
          change({ [field]: { ...lesson[field], [code]: currentTarget.value } }),
      };
      return (
        <Field key={field + code} label={codes.length > 1 ? `${name} (${LANGUAGES[code] ?? code})` : name}>
          {field === 'title' ? (
            <input type="text" maxLength={LESSON_LIMITS.title} {...common} />
          ) : (
            <textarea rows={3} maxLength={LESSON_LIMITS.text} {...common} />
          )}
        </Field>
      );
    });

  return (
    <section class="desk-card">
      <h3>{t('lesson-form:words')}</h3>
      {boxes('title', t('lesson-form:name'))}
      <details>
        <summary>{t('lesson-form:notes')}</summary>
        <div class="desk-stack">
          {(['goal', 'adultSays', 'followUp'] as const).flatMap((field) => boxes(field, t(NOTES[field])))}
        </div>
      </details>
    </section>
  );
}
