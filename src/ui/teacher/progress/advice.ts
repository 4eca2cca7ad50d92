import type { Lesson } from '../../../course/lesson';

import type { Level, Skill } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import { isInCourse } from '../../../files/course-index';
import { tutorsChoice } from '../../../files/tutors-choice';
import type { ProgressStore } from '../../../progress/store';

/** The hardest lesson on a skill that is not above the level, or else the easiest one. `lessons` run from easy to hard. */
export function lessonOn(skill: Skill, level: Level, lessons: readonly Lesson[]): Lesson | undefined {
  const fitting = lessons.filter((lesson) => isInCourse(lesson) && lesson.skills[0] === skill);
  return fitting.filter((lesson) => lesson.level <= level).pop() ?? fitting[0];
}

/** One thing to try next: something for a slip, else for a skill that needs help, else simply the next lesson. */
export function adviceFor({ child, seen }: ChildReport, lessons: readonly Lesson[], store: ProgressStore) {
  const [[slip], [skill]] = [seen.slips, seen.needsHelp];
  const next = tutorsChoice(store, child)?.id;
  const lesson = (skill && lessonOn(skill, seen.skills[skill].level, lessons)) ?? lessons.find(({ id }) => id === next);
  if (slip) return { text: t(`reports:slips.${slip}.try`), lesson };
  if (skill) return { text: t(`reports:skills.${skill}.try`), lesson };
  return { text: t(seen.lastPlayed === null ? 'reports:next.begin' : 'reports:next.goOn'), lesson };
}
