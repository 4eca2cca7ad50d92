import { withDefaults, type Lesson } from '../../../course/lesson';
import { isSameTeaching, revised, type Changes } from '../../../course/revise';
import { checksum } from '../../../progress/checksum';

export interface Draft {
  readonly source: 'blank' | 'course' | 'file';
  readonly base: Lesson;
  readonly changes: Changes;
}

/** What a part of the form is given. */
export interface Editing {
  readonly lesson: Lesson;
  readonly change: (changes: Changes) => void;
}

export const BLANK: Draft = {
  source: 'blank',
  base: withDefaults({ id: 'new', game: 'caps-race', title: {}, minutes: 7 }),
  changes: {},
};

/** Progress is kept by id, so a lesson that teaches something new gets its own, and a reopened file keeps the one it has. */
export function lessonOf({ source, base, changes }: Draft, untitled: Lesson['title']): Lesson {
  const lesson = revised(base, changes);
  const title = Object.keys(lesson.title).length > 0 ? lesson.title : untitled;
  if (source === 'file' || (source === 'course' && isSameTeaching(base, lesson))) return { ...lesson, title };
  const mark = checksum(JSON.stringify([lesson.title, lesson.skills])).toString(36);
  return { ...lesson, title, id: `${lesson.game}-${lesson.level}-${mark}` };
}
