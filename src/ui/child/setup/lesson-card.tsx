import type { LessonView } from '../../../session/view';
import { inLanguage, t } from '../../../i18n/index';

/** For the adult: what the lesson is for, what to say, and what to do afterwards. */
import { standardsIn } from '../../kit/standards';

export function LessonCard({ lesson }: { readonly lesson: LessonView }) {
  const rows = [
    [t('app:about.goal'), inLanguage(lesson.goal)],
    [t('app:about.say'), inLanguage(lesson.adultSays)],
    [t('app:about.followUp'), inLanguage(lesson.followUp)],
    [t('app:about.curriculum'), standardsIn(lesson.curriculum) || t('app:about.section')],
  ].filter(([, text]) => text);
  return (
    <section class="card settings lesson-card" tabIndex={0} aria-label={inLanguage(lesson.title)}>
      <h2>{inLanguage(lesson.title)}</h2>
      <dl>
        {rows.map(([name, text]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
