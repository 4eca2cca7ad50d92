import type { Lesson } from '../../../course/lesson';
import { inLanguage, t } from '../../../i18n/index';
import { withinSpan } from '../../../learning/skill-summary';
import type { ChildReport } from '../../../progress/report';
import type { ProgressStore } from '../../../progress/store';
import { Glyph } from '../../kit/pictures';
import { adviceFor } from '../progress/advice';

/** Only what is secure is called something that she can do. */
export function CanDo({ report: { summaries } }: { readonly report: ChildReport }) {
  const secure = summaries.flatMap(({ skill, secure }) =>
    secure ? t(`mastery:can.${skill}.${withinSpan(skill, secure.level)}`) : [],
  );
  const learning = summaries.flatMap(({ skill, practising }) =>
    practising ? t(`reports:skills.${skill}.name`).toLowerCase() : [],
  );
  return (
    <>
      {secure.length === 0 ? (
        <p class="desk-muted">{t('family:can.nothing')}</p>
      ) : (
        <ul class="desk-list family-can">
          {secure.map((sentence) => (
            <li key={sentence}>
              <Glyph name="check" /> {sentence}
            </li>
          ))}
        </ul>
      )}
      {learning.length > 0 && <p class="desk-muted">{t('family:can.learning', { skills: learning.join(', ') })}</p>}
    </>
  );
}

/** Help with what is hard comes first, and then what follows from her latest lesson. */
export function thingToDo(report: ChildReport, lessons: readonly Lesson[], store: ProgressStore): string {
  const { seen, history } = report;
  const latest = history.visits.filter(({ completed, lesson }) => completed && lesson).pop()?.lesson;
  const followUp = inLanguage(lessons.find(({ id }) => id === latest)?.followUp ?? {});
  const isHard = seen.slips.length + seen.needsHelp.length > 0;
  return (!isHard && followUp) || adviceFor(report, lessons, store).text;
}
