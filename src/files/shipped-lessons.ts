import files from 'virtual:lessons/all';
import { withDefaults, type Lesson } from '../course/lesson';
import { inCourseOrder } from '../course/next-lesson';

/** The whole course, for the desk and the command. A child's screens go by `course-index.ts`, which is far lighter. */
export const LESSONS: readonly Lesson[] = inCourseOrder(files.map(withDefaults));
