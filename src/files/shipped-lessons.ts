import { withDefaults, type Lesson, type LessonFile } from '../course/lesson';
import { inCourseOrder } from '../course/next-lesson';

// A test holds these files to the schema, so the home screen need not load it.
const files = import.meta.glob<LessonFile>('../../lessons/*.json', { import: 'default', eager: true });

export const LESSONS: readonly Lesson[] = inCourseOrder(Object.values(files).map(withDefaults));
