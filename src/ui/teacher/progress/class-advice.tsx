import type { Lesson } from '../../../course/lesson';
import { unique } from '../../../core/lists';
import type { Child } from '../../../learning/progress';
import { needs, partners, sameLevel, sharedSlips } from '../../../progress/reports/class-view';
import { LEVELS } from '../../../learning/skills';
import { inLanguage, t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import type { ProgressStore } from '../../../progress/store';
import { Glyph } from '../../kit/pictures';
import { change } from '../children/change';
import { Button, ChildLabel } from '../kit';
import { lessonOn } from './advice';

interface AssignProps {
  readonly store: ProgressStore;
  readonly lesson: Lesson | undefined;
  readonly pupils: readonly Child[];
}

export function AssignButton({ store, lesson, pupils }: AssignProps) {
  if (!lesson) return null;
  const isSet = pupils.every(({ nextLesson }) => nextLesson === lesson.id);
  return (
    <div>
      <Button
        icon={isSet ? 'check' : 'next'}
        label={t(isSet ? 'reports:next.assigned' : 'reports:next.assign', { lesson: inLanguage(lesson.title) })}
        disabled={isSet}
        onClick={() => change(store, pupils, { nextLesson: lesson.id }, 'assigned')}
      />
    </div>
  );
}

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly reports: readonly ChildReport[];
  readonly onOpen: (childId: string) => void;
}

/** Who needs help with what, and who could work together. */
export function ClassAdvice({ store, lessons, reports, onOpen }: Props) {
  const [needy, slips, pairs, peers] = [needs(reports), sharedSlips(reports), partners(reports), sameLevel(reports)];
  const names = (some: readonly ChildReport[]) => (
    <div class="report-names">
      {some.map(({ child }) => (
        <button key={child.id} type="button" class="report-link" onClick={() => onOpen(child.id)}>
          <ChildLabel child={child} />
        </button>
      ))}
    </div>
  );

  return (
    <div class="desk-columns report-advice">
      <section class="desk-card">
        <h3>
          <Glyph name="helped" /> {t('reports:help.title')}
        </h3>
        {needy.map(({ skill, children }) => {
          const lowest = LEVELS.find((level) => children.some(({ seen }) => seen.skills[skill].level === level)) ?? 1;
          return (
            <div key={skill} class="desk-stack tight">
              <h4>{t(`reports:skills.${skill}.name`)}</h4>
              <p>{t(`reports:skills.${skill}.notYet`)}</p>
              {names(children)}
              <AssignButton
                store={store}
                lesson={lessonOn(skill, lowest, lessons)}
                pupils={children.map(({ child }) => child)}
              />
            </div>
          );
        })}
        {slips.map(({ slip, children }) => (
          <div key={slip} class="desk-stack tight">
            <p>{t(`reports:slips.${slip}.may`)}</p>
            {names(children)}
          </div>
        ))}
        {needy.length + slips.length === 0 && <p class="desk-muted">{t('reports:help.none')}</p>}
      </section>
      {reports.length > 1 && (
        <section class="desk-card">
          <h3>
            <Glyph name="team" /> {t('reports:together.title')}
          </h3>
          {unique(pairs.map(({ skill }) => skill)).map((skill) => (
            <div key={skill} class="desk-stack tight">
              <h4>{t('reports:together.pair', { skill: t(`reports:skills.${skill}.name`) })}</h4>
              {pairs
                .filter((pair) => pair.skill === skill)
                .map(({ learner, partner }) => (
                  <div key={learner.child.id} class="report-pair">
                    {names([learner, partner])}
                  </div>
                ))}
            </div>
          ))}
          {peers.length > 0 && (
            <details open={pairs.length === 0}>
              <summary>{t('reports:together.byLevel')}</summary>
              <div class="desk-stack">
                {peers.map(({ level, children }) => (
                  <div key={level} class="desk-stack tight">
                    <h4>{t('reports:together.level', { level })}</h4>
                    {names(children)}
                  </div>
                ))}
              </div>
            </details>
          )}
          {pairs.length + peers.length === 0 && <p class="desk-muted">{t('reports:together.none')}</p>}
        </section>
      )}
    </div>
  );
}
