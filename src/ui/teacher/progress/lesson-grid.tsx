import { useState } from 'preact/hooks';
import { stickerUrl } from '../../../art/stickers';
import type { Lesson } from '../../../course/lesson';
import { isInCourse } from '../../../files/course-index';
import { inLanguage, t } from '../../../i18n/index';
import { LEVELS, type Level } from '../../../learning/skills';
import { assignedTo } from '../../../progress/assignments';
import type { ChildReport } from '../../../progress/report';
import type { ProgressStore } from '../../../progress/store';
import { Glyph } from '../../kit/pictures';
import { ChildLabel, Select } from '../kit';
import './lesson-grid.css';

interface Props {
  readonly store: ProgressStore;
  readonly lessons: readonly Lesson[];
  readonly reports: readonly ChildReport[];
}

const MARKS = { done: 'check', begun: 'pause', set: 'clock' } as const;
type Mark = keyof typeof MARKS;

function markOf({ completed, history }: ChildReport, assigned: readonly string[], { id }: Lesson): Mark | null {
  if (completed.includes(id)) return 'done';
  if (history.visits.some(({ lesson }) => lesson === id)) return 'begun';
  return assigned.includes(id) ? 'set' : null;
}

/** The level whose lessons the children have most lately played, or else that of the first child. */
function busiestLevel({ lessons, reports }: Props): Level {
  const levels = reports.map(({ history, seen }) => {
    const latest = history.visits.filter(({ lesson }) => lesson !== null).pop();
    return lessons.find(({ id }) => id === latest?.lesson)?.level ?? seen.level;
  });
  return levels.sort()[Math.floor(levels.length / 2)] ?? 1;
}

const Sign = ({ mark }: { readonly mark: Mark }) => (
  <span class="grid-mark" data-mark={mark}>
    <Glyph name={MARKS[mark]} />
  </span>
);

/** Children by lessons, a level at a time. */
export function LessonGrid(props: Props) {
  const { store, lessons, reports } = props;
  const [shelf, setShelf] = useState<Level | 'own'>(() => busiestLevel(props));
  const shown = lessons.filter((lesson) => (isInCourse(lesson) ? lesson.level : 'own') === shelf);
  const shelves = [
    ...LEVELS.map((level) => [level, t(`desk:levels.${level}`)] as const),
    ...(lessons.every(isInCourse) ? [] : [['own', t('reports:grid.own')] as const]),
  ];
  return (
    <section class="desk-card">
      <div class="desk-row spread bottom">
        <h3>{t('reports:grid.title')}</h3>
        <Select<Level | 'own'> label={t('reports:grid.shelf')} value={shelf} options={shelves} onChange={setShelf} />
      </div>
      <ul class="desk-list desk-row report-key">
        {(['done', 'begun', 'set'] as const).map((mark) => (
          <li key={mark}>
            <Sign mark={mark} /> {t(`reports:grid.${mark}`)}
          </li>
        ))}
      </ul>
      <div class="lesson-grid" role="group" aria-label={t('reports:grid.title')} tabIndex={0}>
        <table class="desk-table">
          <thead>
            <tr>
              <th scope="col">{t('reports:column.child')}</th>
              {shown.map(({ id, title, sticker }) => (
                <th key={id} scope="col">
                  <span>{inLanguage(title)}</span>
                  <img src={stickerUrl(sticker)} alt="" />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {reports.map((report) => {
              const assigned = assignedTo(store, report.child);
              return (
                <tr key={report.child.id}>
                  <th scope="row">
                    <ChildLabel child={report.child} />
                  </th>
                  {shown.map((lesson) => {
                    const mark = markOf(report, assigned, lesson);
                    return (
                      <td key={lesson.id}>
                        {mark && <Sign mark={mark} />}
                        {mark && <span class="visually-hidden">{t(`reports:grid.${mark}`)}</span>}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
