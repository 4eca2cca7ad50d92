import type { Lesson } from '../../../course/lesson';
import { t } from '../../../i18n/index';
import { cellsOf, HEAD_SHADE, type Paper, type Row } from '../../../paper/paper';
import { rowsOf } from '../../../planning/plans';
import type { Plan } from '../../../progress/kinds/plan';
import { dayText } from '../dates';
import { describeEntry, lessonOfEntry } from '../plan/entries';
import { topicOf } from './lesson-paper';

const WIDTHS = { number: 4, date: 10, lesson: 20, kind: 14, topic: 18, goal: 34 };

export const groupLine = (group: string, age: number): string =>
  [t(`plan:ageGroup.${age}`), ...(group ? [t('paper:group', { group })] : [])].join(' · ');

export function calendarPaper(group: string, plan: Plan, lessons: readonly Lesson[]): Paper {
  const days = rowsOf(plan).flatMap(({ day, entry }) => {
    const described = describeEntry(entry, lessons);
    return day && described.kind !== 'free' ? { ...described, day, lesson: lessonOfEntry(entry, lessons) } : [];
  });
  const columns = Object.keys(WIDTHS);
  const rows = days.flatMap(({ day, title, note, goal, lesson }, place): Row[] => {
    const month = { text: dayText(day, 'month'), columns: columns.length, isStrong: true, shade: HEAD_SHADE };
    const row = [
      { text: String(place + 1), value: place + 1 },
      { text: dayText(day, 'digits'), value: new Date(day) },
      ...cellsOf(title, note, lesson ? topicOf(lesson) : t('app:about.section'), goal),
    ];
    return days[place - 1]?.day.slice(0, 7) === day.slice(0, 7) ? [row] : [[month], row];
  });
  return {
    title: t('paper:calendar.title'),
    about: [`${groupLine(group, plan.age)} · ${dayText(plan.from, 'digits')} – ${dayText(plan.to, 'digits')}`],
    isLandscape: true,
    blocks: [
      {
        type: 'table',
        widths: Object.values(WIDTHS),
        head: [cellsOf(...columns.map((column) => t(`paper:calendar.${column}`)))],
        rows,
      },
      { type: 'note', text: t('paper:unofficial') },
    ],
  };
}
