import type { Lesson, LessonEntry } from '../../../course/lesson';
import { lessonsIn, UNITS } from '../../../course/units';
import { COURSE, isInCourse } from '../../../files/course-index';
import { inLanguage, t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import type { ProgressStore } from '../../../progress/store';
import { codeOf } from '../../../progress/apply-code';
import { hasLongName } from '../children/picture-cards';
import { dateText } from '../dates';
import { ChildLabel } from '../kit';
import { adviceFor } from './advice';
import { Chart } from './chart';
import { lessonsCompleted, Noticed, SkillTable, Totals } from './report-parts';
import './report-sheet.css';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly report: ChildReport;
}

function periodText({ since, until }: ChildReport): string {
  const ends = [
    since > 0 && t('reports:sheet.since', { date: dateText(since, 'digits') }),
    until < Infinity && t('reports:sheet.until', { date: dateText(until - 1, 'digits') }),
  ].filter(Boolean);
  return ends.length > 0 ? `${t('reports:period.label')}: ${ends.join(' ')}` : t('reports:period.0');
}

/** More titles would not fit the page, so then the course is counted by its places. */
const MOST_TITLES = 12;

function titlesOf(completed: readonly LessonEntry[]): string[] {
  const titles = (some: readonly LessonEntry[]) => some.map(({ title }) => inLanguage(title));
  if (completed.length <= MOST_TITLES) return titles(completed);
  const places = UNITS.flatMap((unit) => {
    const [some, all] = [lessonsIn(unit, completed.filter(isInCourse)).length, lessonsIn(unit, COURSE).length];
    return some > 0 ? `${t(`app:say.unit.${unit.id}`)} (${t('reports:outOf', { some, all })})` : [];
  });
  return [...places, ...titles(completed.filter((lesson) => !isInCourse(lesson)))];
}

export function ReportSheet({ store, lessons, report }: Props) {
  const { child } = report;
  const advice = adviceFor(report, lessons, store);
  const titles = titlesOf(lessonsCompleted(report, store));
  return (
    <section class="desk-sheet">
      <div class="report-sheet">
        <div class="report-head">
          <h3 class={hasLongName(child) ? 'long' : ''}>
            <ChildLabel child={child}>{child.group}</ChildLabel>
          </h3>
          <p>
            <strong>{t('reports:sheet.title')}</strong>
            <br />
            {dateText(store.now() / 1000, 'date')}
            <br />
            {periodText(report)}
          </p>
        </div>
        <Totals report={report} />
        <div class="report-notes">
          <div>
            <Noticed report={report} />
          </div>
          <div>
            <h3>{t('reports:next.title')}</h3>
            <p>{advice.text}</p>
            {advice.lesson && <p>{t('reports:next.lesson', { lesson: inLanguage(advice.lesson.title) })}</p>}
          </div>
        </div>
        <SkillTable report={report} />
        <Chart report={report} />
        {titles.length > 0 && (
          <p class="report-lessons">
            <strong>{t('reports:column.lessons')}:</strong> {titles.join(' · ')}
          </p>
        )}
        <div class="report-foot">
          <p class="desk-muted">{t('reports:sheet.note')}</p>
          <p>
            {t('backups:code.label')}
            <br />
            <strong>{codeOf(store, child)}</strong>
          </p>
        </div>
      </div>
    </section>
  );
}
