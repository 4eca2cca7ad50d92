import type { Lesson } from '../../../course/lesson';
import { nextLesson } from '../../../course/next-lesson';
import type { Level, Skill } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import type { ChildReport } from '../../../progress/report';
import { isInCourse, offeredLessons } from '../../../files/own-lessons';

/** The hardest lesson on a skill that is not above the level, or else the easiest one. `lessons` run from easy to hard. */
export function lessonOn(skill: Skill, level: Level, lessons: readonly Lesson[]): Lesson | undefined {
  const fitting = lessons.filter((lesson) => isInCourse(lesson) && lesson.skills.includes(skill));
  return fitting.filter((lesson) => lesson.level <= level).pop() ?? fitting[0];
}

/** One thing to try next: something for a slip, else for a skill that needs help, else simply the next lesson. */
export function adviceFor({ child, seen, completed }: ChildReport, lessons: readonly Lesson[]) {
  const [[slip], [skill]] = [seen.slips, seen.needsHelp];
  const place = { level: child.pinnedLevel ?? seen.level, completed, assigned: child.nextLesson };
  const offered = offeredLessons(lessons, child.nextLesson);
  const lesson = (skill && lessonOn(skill, seen.skills[skill].level, lessons)) ?? nextLesson(offered, place);
  if (slip) return { text: t(`reports:slips.${slip}.try`), lesson };
  if (skill) return { text: t(`reports:skills.${skill}.try`), lesson };
  return { text: t(seen.lastPlayed === null ? 'reports:next.begin' : 'reports:next.goOn'), lesson };
}
